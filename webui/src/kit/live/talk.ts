import { graphql, type ResultOf } from "../../api/graphql";

export const TalkFields = graphql(`
  fragment TalkFields on Event {
    __typename
    ... on MessageSent { revision parts { text } seat name speaker message }
    ... on ReactionSent { revision parts { text } seat name speaker reaction }
  }
`);

export type Talk = Extract<ResultOf<typeof TalkFields>, { __typename: "MessageSent" | "ReactionSent" }>;

export const isTalk = (event: { __typename: string }): event is Talk =>
  event.__typename === "MessageSent" || event.__typename === "ReactionSent";

/** How many lines of talk a page keeps. */
export const longestTalk = 300;

/** Whether some events say that a name or a message was removed. */
export const redacts = (events: { __typename: string }[]) =>
  events.some(({ __typename }) => __typename === "GameRedacted");
