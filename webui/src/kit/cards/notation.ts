import type { Suit } from "../../api/graphql";

export const suits: readonly Suit[] = ["SPADES", "HEARTS", "CLUBS", "DIAMONDS"];

const suitByLetter: Record<string, Suit> = { S: "SPADES", H: "HEARTS", D: "DIAMONDS", C: "CLUBS" };
const rankNames: Record<string, string> = { A: "ace", J: "jack", Q: "queen", K: "king" };

export const suitOf = (card: string): Suit => suitByLetter[card.slice(-1)] ?? "SPADES";

/** The rank as printed on the card. The notation writes an ace as 1. */
export const rankOf = (card: string) => card.slice(0, -1).replace(/^1$/, "A");

export const suitName = (suit: Suit) => suit.toLowerCase();

export const rankName = (card: string) => rankNames[rankOf(card)] ?? rankOf(card);

/** As in "queen of spades". */
export const cardName = (card: string) => `${rankName(card)} of ${suitName(suitOf(card))}`;
