import type { Pacing } from "../../kit/live/playback";
import type { Game, GameEvent } from "./game";

function advance(game: Game, event: GameEvent, later: GameEvent[], end: Game): Game {
  if (event.__typename !== "CardsDealt" && event.__typename !== "RoundPlayed") return game;
  const { board, hand } = game;
  const played = event.__typename === "RoundPlayed" ? event.played : null;
  const { cardCounts } = event.__typename === "RoundPlayed" ? event.played : event;
  // The next round tells whose choice it was.
  const coming = later.find((next) => next.__typename === "RoundPlayed")?.played;
  return {
    ...game,
    turn: coming?.chooser ?? null,
    board: {
      ...board,
      round: coming?.number ?? played?.number ?? 1,
      communalCount: played?.communalCount ?? 0,
      lastRound: played,
      turns: (coming ?? end.board).turns,
    },
    hand: hand && { ...hand, topCard: event.topCard },
    seats: game.seats.map((seat) => ({
      ...seat,
      cardCount: cardCounts[seat.index] ?? 0,
      score: played ? seat.score + Number(played.winner === seat.index) : 0,
    })),
  };
}

export const pacing: Pacing = {
  advance,
  moving: new Set(["CardsDealt", "RoundPlayed"]),
  durations: { CardsDealt: 1600, RoundPlayed: 2800, PlayerOut: 700 },
};
