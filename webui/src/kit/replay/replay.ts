import { codeOf } from "../../api/errors";
import { graphql, type ResultOf } from "../../api/graphql";
import { DeckFields } from "../../games/trumps/deck/deck";
import { cardName, suitName, suitOf } from "../cards/notation";

/** A game on this server, or the text of a record file. */
export type ReplaySource = { gameId: string } | { record: string };

export const ReplayQuery = graphql(
  `query Replay($gameId: ID, $record: String) {
    replay(gameId: $gameId, record: $record) {
      kind players record version over winners
      rules { __typename ... on TopTrumpsRules { deck { ...DeckFields } } }
      progress { round version scores cardCounts }
    }
  }`,
  [DeckFields],
);

export type Replay = ResultOf<typeof ReplayQuery>["replay"];

/** Whether a failure says nothing of the game or the record, so that asking again may help. */
export const worthRetrying = (error: unknown) =>
  [undefined, "UNAVAILABLE", "RATE_LIMITED", "INTERNAL"].some((code) => code === codeOf(error));

export const StepsQuery = graphql(`
  query ReplaySteps($gameId: ID, $record: String, $from: Int!, $first: Int!) {
    replay(gameId: $gameId, record: $record) {
      steps(from: $from, first: $first) {
        version story turn scores cardCounts
        move { seat notation }
        board {
          __typename
          ... on CrazyEightsBoard { round top suit direction owed stockCount }
          ... on TopTrumpsBoard { round communalCount }
        }
        open {
          __typename
          ... on CrazyEightsOpenTable { hands }
          ... on TopTrumpsOpenTable { piles: hands communal }
        }
      }
    }
  }
`);

export type Step = ResultOf<typeof StepsQuery>["replay"]["steps"][number];

export const ReviewQuery = graphql(`
  query Review($gameId: ID, $record: String, $seat: Int!) {
    replay(gameId: $gameId, record: $record) { review(seat: $seat) { version played better { move reason } } }
  }
`);

export type Remark = ResultOf<typeof ReviewQuery>["replay"]["review"][number];

/** A move as a noun, as in "the 8 of hearts (naming clubs)". */
export function moveName(kind: Replay["kind"], notation: string): string {
  if (kind === "TOP_TRUMPS") return notation;
  if (notation === "draw") return "drawing";
  const [card = "", suit] = notation.split(":");
  return `the ${cardName(card)}${suit ? ` (naming ${suitName(suitOf(suit))})` : ""}`;
}
