import { graphql, type ResultOf } from "../../api/graphql";
import { type Dealt, EventFields, GameFields } from "../../kit/live/game";
import { useLive } from "../../kit/live/live";

const ScoredRoundFields = graphql(`fragment ScoredRoundFields on ScoredRound { round wentOut hands points totals }`);

export const updates = graphql(
  `subscription GameUpdated($id: ID!, $after: Int) {
    gameUpdated(id: $id, after: $after) {
      sentAt
      game {
        ...GameFields
        rules { __typename ... on CrazyEightsRules { targetScore stackTwos } }
        hand { __typename ... on CrazyEightsHand { cards mustPlay misses answering } }
        ending { highlight { exhibit { __typename ... on CrazyEightsExhibit { cards } } } }
        board {
          __typename
          ... on CrazyEightsBoard { round top suit direction next owed stockCount scoredRounds { ...ScoredRoundFields } }
        }
      }
      events {
        ...EventFields
        ... on RoundDealt { round leader top cardCounts stockCount cards }
        ... on CardPlayed { seat card suit }
        ... on CardsDrawn { seat count cards debt }
        ... on DebtOwed { seat count }
        ... on PlayerSkipped { seat }
        ... on DirectionReversed { direction }
        ... on TurnPassed { seat drew }
        ... on RoundScored { scored: result { ...ScoredRoundFields } }
      }
    }
  }`,
  [GameFields, EventFields, ScoredRoundFields],
);

type Update = ResultOf<typeof updates>["gameUpdated"];
export type Game = Dealt<Update["game"], "CrazyEights">;
export type GameEvent = Update["events"][number];
export type ScoredRound = ResultOf<typeof ScoredRoundFields>;

export const useTable = useLive<Game, GameEvent>;

/** The card of a move: 8H for 8H:D. */
export const cardOf = (move: string) => move.replace(/:.*/, "");

export const movesWith = (game: Game, card: string) =>
  game.legalMoves.map(({ notation }) => notation).filter((move) => cardOf(move) === card);

export const mayDraw = (game: Game) => movesWith(game, "draw").length > 0;
