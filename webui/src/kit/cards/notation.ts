import type { Suit } from "../../api/graphql";

export const suits: readonly Suit[] = ["SPADES", "HEARTS", "CLUBS", "DIAMONDS"];

const suitByLetter: Record<string, Suit> = { S: "SPADES", H: "HEARTS", D: "DIAMONDS", C: "CLUBS" };

export const suitOf = (card: string): Suit => suitByLetter[card.slice(-1)] ?? "SPADES";

/** The rank as printed on the card. The notation writes an ace as 1. */
export const rankOf = (card: string) => card.slice(0, -1).replace(/^1$/, "A");

export const suitName = (suit: Suit) =>
  ({ SPADES: t`spades`, HEARTS: t`hearts`, CLUBS: t`clubs`, DIAMONDS: t`diamonds` })[suit];

/** As in "queen of spades". */
export function cardName(card: string) {
  const rank = { A: t`ace`, J: t`jack`, Q: t`queen`, K: t`king` }[rankOf(card)] ?? rankOf(card);
  return t`${rank} of ${suitName(suitOf(card))}`;
}
