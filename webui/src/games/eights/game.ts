import { graphql, type ResultOf } from "../../api/graphql";
import { suitName } from "../../kit/cards/names";
import { suitOf } from "../../kit/cards/notation";
import { type Dealt, EventFields, OwnFields, PlayFields, SetupFields, TableFields } from "../../kit/live/game";
import { useLive } from "../../kit/live/live";

const ScoredRoundFields = graphql(`fragment ScoredRoundFields on ScoredRound { round wentOut hands points totals }`);

export const updates = graphql(
  `subscription GameUpdated($id: ID!, $after: Int, $face: Face! = UP) {
    gameUpdated(id: $id, after: $after, face: $face) {
      sentAt
      setup {
        ...SetupFields
        rules { __typename ... on CrazyEightsRules {
          targetScore stackTwos handSize shortPack wildRank skipRank reverseRank debtRank
          noAnswers debtEndsTurn drawLimit mayKeep reshuffle lastCardCall
        } }
      }
      table {
        ...TableFields
        ending { highlight { exhibit { __typename ... on CrazyEightsExhibit { cards } } } }
        board { __typename ... on CrazyEightsBoard { scoredRounds { ...ScoredRoundFields } } }
      }
      own { ...OwnFields hand { ... on CrazyEightsHand { cards mustPlay misses answering } } }
      game {
        ...PlayFields
        board { ... on CrazyEightsBoard { round top suit direction next owed payable stockCount refills } }
      }
      events {
        ...EventFields
        parts { text card }
        ... on RoundDealt { round leader top cardCounts stockCount cards }
        ... on CardPlayed { seat card suit named called }
        ... on CardsDrawn { seat count cards debt penalty }
        ... on StockRefilled { stockCount }
        ... on DebtOwed { seat count }
        ... on PlayerSkipped { seat }
        ... on DirectionReversed { direction }
        ... on TurnPassed { seat drew }
        ... on RoundScored { scored: result { ...ScoredRoundFields } }
      }
    }
  }`,
  [SetupFields, TableFields, OwnFields, PlayFields, EventFields, ScoredRoundFields],
);

type Update = ResultOf<typeof updates>["gameUpdated"];
export type Game = Dealt<Update, "CrazyEights">;
export type Rules = Game["rules"];
export type GameEvent = Update["events"][number];
export type ScoredRound = ResultOf<typeof ScoredRoundFields>;

export function keepUp(game: Game, event: GameEvent): Game {
  if (event.__typename !== "RoundScored") return game;
  return { ...game, board: { ...game.board, scoredRounds: [...game.board.scoredRounds, event.scored] } };
}

export const useTable = useLive<Game, GameEvent>;

/** The card of a move: 8H for 8H:D!. */
export const cardOf = (move: string) => move.replace(/[:!].*/, "");

/** A move's parts: 8H:D! names diamonds, and calls the last card. */
export function partsOf(move: string) {
  const letter = move.match(/:(.)/)?.[1];
  return { card: cardOf(move), suit: letter && suitName(suitOf(letter)), called: move.endsWith("!") };
}

export const movesWith = (game: Game, card: string) =>
  game.legalMoves.map(({ notation }) => notation).filter((move) => cardOf(move) === card);

export const mayDraw = (game: Game) => movesWith(game, "draw").length > 0;

export const mayPass = (game: Game) => movesWith(game, "pass").length > 0;

/** The last play or draw of a seat in this round. */
export function lastDeed(events: GameEvent[], seat: number | null) {
  const last = events.findLast(
    (event) =>
      event.__typename === "RoundDealt" ||
      ((event.__typename === "CardPlayed" || event.__typename === "CardsDrawn") && event.seat === seat),
  );
  return last?.__typename === "RoundDealt" ? undefined : last;
}
