import { ask } from "../../api/client";
import { graphql } from "../../api/graphql";
import { longestTalk } from "./talk";
import { VenueFields } from "./venue";

const SoFar = graphql(
  `
  query SoFar($id: ID!, $last: Int!) {
    game(id: $id) {
      kind status mySeat revision room { ...VenueFields }
      messages(last: $last) { __typename revision parts { text card } seat name speaker message }
    }
  }
`,
  [VenueFields],
);

/** Where a game stands, with its chat, which reaches further back than a subscription's events. Null if there is none. */
export const gameSoFar = async (id: string) => (await ask(SoFar, { id, last: longestTalk })).game;
