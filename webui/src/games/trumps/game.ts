import { graphql, type ResultOf } from "../../api/graphql";
import { type Dealt, EventFields, GameFields } from "../../kit/live/game";
import { useLive } from "../../kit/live/live";

const TrumpsRoundFields = graphql(`
  fragment TrumpsRoundFields on TrumpsRound {
    number chooser category winner cardCounts communalCount
    turns { lap laps next }
    shown { seat card { name values labels strengths } }
  }
`);

export const updates = graphql(
  `subscription GameUpdated($id: ID!, $after: Int, $face: Face! = UP) {
    gameUpdated(id: $id, after: $after, face: $face) {
      sentAt
      game {
        ...GameFields
        rules { __typename ... on TopTrumpsRules { winnerChooses roundLimit turnsEach deck { name } } }
        hand { __typename ... on TopTrumpsHand { topCard { name values labels strengths } } }
        ending { highlight { exhibit { __typename ... on TopTrumpsExhibit { card { name values } category value } } } }
        board {
          __typename
          ... on TopTrumpsBoard {
            round communalCount
            categories { name lowerWins }
            turns { lap laps next }
            lastRound { ...TrumpsRoundFields }
          }
        }
      }
      events {
        ...EventFields
        ... on CardsDealt { cardCounts leader }
        ... on RoundPlayed { played: result { ...TrumpsRoundFields } }
      }
    }
  }`,
  [GameFields, EventFields, TrumpsRoundFields],
);

type Update = ResultOf<typeof updates>["gameUpdated"];
export type Game = Dealt<Update["game"], "TopTrumps">;
export type GameEvent = Update["events"][number];
export type TrumpsRound = ResultOf<typeof TrumpsRoundFields>;

export const useTable = useLive<Game, GameEvent>;
