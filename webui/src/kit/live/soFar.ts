import { ask } from "../../api/client";
import { whyGone } from "../../api/errors";
import { graphql } from "../../api/graphql";
import type { Playback } from "./playback";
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

/** Why there is no game to show. */
export type Missing = "NO_SUCH_GAME" | "PRUNED" | "REMOVED";

/** Where a game stands, with its chat, which reaches further back than a subscription's events. */
export async function gameSoFar(id: string) {
  try {
    return (await ask(SoFar, { id, last: longestTalk })).game ?? "NO_SUCH_GAME";
  } catch (error) {
    const gone = whyGone(error);
    if (gone) return gone;
    throw error;
  }
}

/** Drops from a page's talk what a table no longer has. If this fails, so has the connection, whose return does it. */
export async function rereadChat(id: string, playback: Playback, from?: string) {
  const soFar = await gameSoFar(id).catch(() => null);
  if (soFar && typeof soFar !== "string") playback.keepTalk(soFar, from);
}
