import type { GameRecord } from "./record";
import { bitsOf, type Dice } from "./shuffle";

export type Deal = { hands?: (string | number)[][]; top?: string; stock?: string[]; leader?: number };

/** What the commitment binds besides the seed. */
export function termsOf(record: GameRecord): string[] {
  if (record.game === "crazy-eights") {
    return [record.options?.targetScore ?? 100, record.options?.stackTwos ?? false].map(String);
  }
  const { name = "", categories = [], cards = [] } = record.deck ?? {};
  return [
    record.options?.winnerChooses ?? false,
    record.options?.roundLimit ?? 2000,
    name,
    categories.length,
    cards.length,
    ...categories.flatMap((c) => [c.name ?? "", c.lowerWins ?? false, c.prefix ?? "", c.suffix ?? ""]),
    ...cards.flatMap((card) => [card.name ?? "", ...(card.values ?? []).map(bitsOf)]),
  ].map(String);
}

const ranks = "1 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const pack = [..."SHDC"].flatMap((suit) => ranks.map((rank) => rank + suit));
const handSize = 5;

const dealOut = <T>(cards: T[], seats: number) =>
  Array.from({ length: seats }, (_, seat) => cards.filter((_, i) => i % seats === seat));

function eightsDeal(seats: number, round: number, dice: Dice): Deal {
  const stock = dice.shuffled(pack);
  const hands = dealOut(stock.splice(0, seats * handSize), seats);
  while (stock[0]?.startsWith("8")) {
    const eight = stock.splice(0, 1);
    stock.splice(dice.below(stock.length + 1), 0, ...eight);
  }
  return { hands, top: stock[0], stock: stock.slice(1), leader: (round - 1) % seats };
}

function trumpsDeal(seats: number, cards: unknown[], dice: Dice): Deal {
  const hands = dealOut(dice.shuffled([...cards.keys()]), seats);
  return { hands, leader: dice.below(seats) };
}

export const seatsOf = { "crazy-eights": { least: 2, most: 6 }, "top-trumps": { least: 2, most: 5 } };

/** The deal that these dice give, for a number of players that the game can have. */
export function dealOf(record: GameRecord, round: number, dice: Dice): Deal {
  const seats = record.players.length;
  return record.game === "crazy-eights"
    ? eightsDeal(seats, round, dice)
    : trumpsDeal(seats, record.deck?.cards ?? [], dice);
}
