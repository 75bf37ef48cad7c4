import type { Game, Sent, Update } from "./game";
import type { Feed } from "./live";

/** Returns what makes the updates of one subscription whole. It must be given each of them, in order. */
export function assembler({ keepUp }: Pick<Feed, "keepUp">): (sent: Sent) => Update {
  // The first update has every part, so nothing is read of this.
  let game = {} as Game;
  return ({ setup, table, own, game: { cardCounts, scores, board, ...play }, events, sentAt }) => {
    const held = { ...(table ? game : events.reduce(keepUp, game)), ...setup, ...table, ...own };
    game = {
      ...held,
      ...play,
      board: held.board && { ...held.board, ...board },
      seats: held.seats.map((seat, i) => ({ ...seat, cardCount: cardCounts[i] ?? 0, score: scores[i] ?? 0 })),
    };
    return { game, events, sentAt };
  };
}
