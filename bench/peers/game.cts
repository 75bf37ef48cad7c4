// The game that both peers host has no rules to speak of: in turn, each seat plays its oldest card and draws.

export const seats = 4;

export interface Game {
  seq: number;
  hands: number[][];
  top: number;
  stock: number[];
}

export function deal(): Game {
  const stock = Array.from({ length: 52 }, (_, place) => (place * 7) % 52);
  const hands = Array.from({ length: seats }, () => stock.splice(0, 7));
  return { seq: 0, hands, top: stock.shift() ?? 0, stock };
}

/** Says whether it was the seat's turn. */
export function play(game: Game, seat: number): boolean {
  if (game.seq % seats !== seat) return false;
  const hand = game.hands[seat];
  game.stock.push(game.top);
  game.top = hand.shift() ?? 0;
  hand.push(game.stock.shift() ?? 0);
  game.seq++;
  return true;
}

const suits = ["CLUBS", "DIAMONDS", "HEARTS", "SPADES"];
const face = (id: number) => ({ id, rank: (id % 13) + 1, suit: suits[Math.floor(id / 13)] });

export function viewOf(game: Game, seat: number) {
  return {
    seq: game.seq,
    seat,
    turn: game.seq % seats,
    deckCount: game.stock.length,
    top: face(game.top),
    hand: game.hands[seat].map(face),
    players: game.hands.map((hand, at) => ({ seat: at, name: `Player number ${at}`, cards: hand.length, score: 0 })),
  };
}
