import { suitOf } from "../../kit/cards/notation";
import type { Pacing } from "../../kit/live/playback";
import type { Game, GameEvent } from "./game";

type Change = {
  board?: Partial<Game["board"]>;
  cards?: string[];
  counts?: number[];
  scores?: number[];
};

function changeBy(event: GameEvent, game: Game, end: Game): Change {
  const { board, hand } = game;
  const cards = hand?.cards ?? [];
  const countsAfter = (seat: number, change: number) =>
    game.seats.map(({ index, cardCount }) => cardCount + (index === seat ? change : 0));

  switch (event.__typename) {
    case "RoundDealt": {
      const { round, top, stockCount } = event;
      const scoredRounds = end.board.scoredRounds.slice(0, round - 1);
      return {
        board: { round, top, stockCount, scoredRounds, suit: suitOf(top), direction: "LEFT", owed: 0, refills: 0 },
        cards: event.cards,
        counts: event.cardCounts,
        scores: scoredRounds.at(-1)?.totals ?? game.seats.map(() => 0),
      };
    }
    case "CardPlayed":
      return {
        board: { top: event.card, suit: event.suit, owed: 0 },
        cards: cards.filter((card) => card !== event.card),
        counts: countsAfter(event.seat, -1),
      };
    case "CardsDrawn":
      return {
        board: { stockCount: board.stockCount - event.count, owed: 0 },
        cards: [...cards, ...event.cards],
        counts: countsAfter(event.seat, event.count),
      };
    case "StockRefilled":
      return { board: { stockCount: event.stockCount, refills: board.refills + 1 } };
    case "DebtOwed":
      return { board: { owed: event.count } };
    case "DirectionReversed":
      return { board: { direction: event.direction } };
    case "RoundScored":
      return { board: { scoredRounds: [...board.scoredRounds, event.scored] }, scores: event.scored.totals };
    default:
      return {};
  }
}

const moving = new Set<GameEvent["__typename"]>([
  "RoundDealt",
  "CardPlayed",
  "CardsDrawn",
  "StockRefilled",
  "RoundScored",
]);

function advance(game: Game, event: GameEvent, later: GameEvent[], end: Game): Game {
  const { board, hand } = game;
  const change = changeBy(event, game, end);
  const coming = later.find(({ __typename }) => moving.has(__typename) && __typename !== "StockRefilled");
  return {
    ...game,
    turn: coming && "seat" in coming ? coming.seat : null,
    board: { ...board, next: null, ...change.board },
    hand: hand && { ...hand, cards: change.cards ?? hand.cards, mustPlay: null, misses: 0, answering: false },
    seats: game.seats.map((seat) => ({
      ...seat,
      cardCount: change.counts?.[seat.index] ?? seat.cardCount,
      score: change.scores?.[seat.index] ?? seat.score,
    })),
  };
}

export const dealShownFor = 1300;

export const pacing: Pacing = {
  advance,
  moving,
  durations: {
    RoundDealt: dealShownFor,
    CardPlayed: 650,
    CardsDrawn: 450,
    StockRefilled: 1000,
    DebtOwed: 700,
    PlayerSkipped: 900,
    DirectionReversed: 900,
    TurnPassed: 450,
    RoundScored: Number.POSITIVE_INFINITY,
  },
};
