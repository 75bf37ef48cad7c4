import { ask } from "../../api/client";
import { graphql, type ResultOf } from "../../api/graphql";

export const TalkFields = graphql(`
  fragment TalkFields on Event {
    __typename revision parts { text card }
    ... on MessageSent { seat name message }
    ... on ReactionSent { seat name reaction }
  }
`);

const SoFar = graphql(`
  query SoFar($id: ID!, $last: Int!) {
    game(id: $id) { kind revision messages(last: $last) { __typename revision parts { text card } seat name message } }
  }
`);

export type Talk = Extract<ResultOf<typeof TalkFields>, { __typename: "MessageSent" | "ReactionSent" }>;

export const isTalk = (event: { __typename: string }): event is Talk =>
  event.__typename === "MessageSent" || event.__typename === "ReactionSent";

/** How many lines of talk a page keeps. */
export const longestTalk = 300;

/** Where a game stands, with its chat, which reaches further back than a subscription's events. Null if there is none. */
export const gameSoFar = async (id: string) => (await ask(SoFar, { id, last: longestTalk })).game;
