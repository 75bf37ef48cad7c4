import type { Suit } from "../../api/graphql";
import type { Noun } from "../../api/language";
import { rankOf, suitOf } from "./notation";

/** What is printed in a card's corner. */
export function indexOf(card: string) {
  const letters: Record<string, string> = {
    A: t({ message: "A", context: "the letter on an ace" }),
    J: t({ message: "J", context: "the letter on a jack" }),
    Q: t({ message: "Q", context: "the letter on a queen" }),
    K: t({ message: "K", context: "the letter on a king" }),
  };
  return letters[rankOf(card)] ?? rankOf(card);
}

/** Takes a rank as the notation writes it. */
export const rankNoun =
  (rank: string): Noun =>
  (form = "") =>
    ({
      1: select(form, { a: "an ace", many: "aces", other: "ace" }),
      2: select(form, { a: "a two", many: "twos", short: "2", other: "two" }),
      3: select(form, { a: "a three", many: "threes", short: "3", other: "three" }),
      4: select(form, { a: "a four", many: "fours", short: "4", other: "four" }),
      5: select(form, { a: "a five", many: "fives", short: "5", other: "five" }),
      6: select(form, { a: "a six", many: "sixes", short: "6", other: "six" }),
      7: select(form, { a: "a seven", many: "sevens", short: "7", other: "seven" }),
      8: select(form, { a: "an eight", many: "eights", short: "8", other: "eight" }),
      9: select(form, { a: "a nine", many: "nines", short: "9", other: "nine" }),
      10: select(form, { a: "a ten", many: "tens", short: "10", other: "ten" }),
      J: select(form, { a: "a jack", many: "jacks", other: "jack" }),
      Q: select(form, { a: "a queen", many: "queens", other: "queen" }),
      K: select(form, { a: "a king", many: "kings", other: "king" }),
    })[rank] ?? rank;

export const suitNoun =
  (suit: Suit): Noun =>
  (form = "") =>
    ({
      SPADES: select(form, { a: "a spade", other: "spades" }),
      HEARTS: select(form, { a: "a heart", other: "hearts" }),
      CLUBS: select(form, { a: "a club", other: "clubs" }),
      DIAMONDS: select(form, { a: "a diamond", other: "diamonds" }),
    })[suit];

export const cardNoun =
  (card: string): Noun =>
  (form = "") => {
    const [rank_short, suit] = [rankNoun(card.slice(0, -1)), suitNoun(suitOf(card))];
    return select(form, { the: `the ${rank_short} of ${suit}`, other: `${rank_short} of ${suit}` });
  };

export const suitName = (suit: Suit) => suitNoun(suit)();

/** As in "queen of spades". */
export const cardName = (card: string) => cardNoun(card)();
