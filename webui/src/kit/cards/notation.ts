import type { Suit } from "../../api/graphql";

export const suits: readonly Suit[] = ["SPADES", "HEARTS", "CLUBS", "DIAMONDS"];

const suitByLetter: Record<string, Suit> = { S: "SPADES", H: "HEARTS", D: "DIAMONDS", C: "CLUBS" };

export const suitOf = (card: string): Suit => suitByLetter[card.slice(-1)] ?? "SPADES";

/** The rank as an English card prints it. The notation writes an ace as 1. */
export const rankOf = (card: string) => card.slice(0, -1).replace(/^1$/, "A");
