import { graphql, type ResultOf } from "../../api/graphql";
import { type Dealt, EventFields, OwnFields, PlayFields, SetupFields, TableFields } from "../../kit/live/game";
import { useLive } from "../../kit/live/live";

const TrumpsRoundFields = graphql(`
  fragment TrumpsRoundFields on TrumpsRound {
    number chooser category winner cardCounts communalCount
    turns { lap laps next }
    shown { seat label card { title values } }
  }
`);
const FaceFields = graphql(`fragment FaceFields on TrumpsCard { title values labels strengths }`);

export const updates = graphql(
  `subscription GameUpdated($id: ID!, $after: Int, $face: Face! = UP) {
    gameUpdated(id: $id, after: $after, face: $face) {
      sentAt
      setup {
        ...SetupFields
        rules { __typename ... on TopTrumpsRules {
          winnerChooses roundLimit turnsEach deck { title categories { name title lowerWins } }
        } }
      }
      table {
        ...TableFields
        ending { highlight { exhibit { __typename ... on TopTrumpsExhibit { card { title values } categoryTitle value } } } }
        hand { ... on TopTrumpsHand { topCard { ...FaceFields } } }
        board { __typename ... on TopTrumpsBoard { lastRound { ...TrumpsRoundFields } } }
      }
      own { ...OwnFields }
      game { ...PlayFields board { ... on TopTrumpsBoard { round communalCount turns { lap laps next } } } }
      events {
        ...EventFields
        parts { text }
        ... on CardsDealt { cardCounts leader topCard { ...FaceFields } }
        ... on RoundPlayed { played: result { ...TrumpsRoundFields } topCard { ...FaceFields } }
      }
    }
  }`,
  [SetupFields, TableFields, OwnFields, PlayFields, EventFields, TrumpsRoundFields, FaceFields],
);

type Update = ResultOf<typeof updates>["gameUpdated"];
export type Game = Dealt<Update, "TopTrumps">;
export type GameEvent = Update["events"][number];
export type TrumpsRound = ResultOf<typeof TrumpsRoundFields>;

export function keepUp(game: Game, event: GameEvent): Game {
  if (event.__typename !== "RoundPlayed") return game;
  const { board, hand } = game;
  return { ...game, board: { ...board, lastRound: event.played }, hand: hand && { ...hand, topCard: event.topCard } };
}

export const useTable = useLive<Game, GameEvent>;
