// The test vectors of docs/shuffle.md. They reach what a random game seldom does, and need no browser.
import { expect, test } from "@playwright/test";
import { dealOf, termsOf } from "../src/replay/deals";
import { commit, Dice } from "../src/replay/shuffle";

const seed = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";
const players = ["Zoë", "Ben"];
const dice = (deal) => new Dice(seed, deal, ["Zoë", ""]);
const cards = (text) => text.split(/\s+/);

test("the browser's dice discard the words that would favour low numbers", () => {
  const rolled = dice(1);
  expect([1, 2, 3, 4].map(() => rolled.below(3e9))).toEqual([1952139174, 2180720756, 600379978, 2336065233]);
});

test("the browser deals Crazy Eights as documented, putting back an eight that is turned up", () => {
  const record = { game: "crazy-eights", players };
  expect(commit(seed, record.game, termsOf(record))).toBe(
    "09cf0b4e39f76566bcdc30d7e63de60343a949f0e8d87b0d55fac54f0a9e561f",
  );
  expect(dealOf(record, 16, dice(16))).toEqual({
    hands: [cards("4D JC 7S 10S 3S"), cards("5C 3C QD 5S 3H")],
    top: "6D",
    leader: 1,
    stock: cards(`QH 9S 10C 2S 5H JD 10H KS 1H 8H 4S 10D 6C JH 2H 1S 7C 6S QC 5D 3D
      8S 1D 9D 7D KC 2D 8C QS KD JS 7H 4C KH 6H 9C 9H 2C 8D 4H 1C`),
  });
});

test("the browser commits to a deck of awkward numbers, and deals it, as documented", () => {
  const deck = {
    name: "Boats",
    categories: [
      { name: "Length", suffix: "m" },
      { name: "Price", lowerWins: true, prefix: "$" },
    ],
    cards: [0.1, -0, -2.5, 1e21, 7].map((price, i) => ({ name: "ABCDÉ"[i], values: [i + 1, price] })),
  };
  const record = { game: "top-trumps", players, deck };
  expect(commit(seed, record.game, termsOf(record))).toBe(
    "2c5d822021ad1513af5b33f7f47681b4a9d7244636e01bb2d6b4a1a3a9ba5893",
  );
  expect(dealOf(record, 1, dice(1))).toEqual({
    hands: [
      [0, 2, 4],
      [3, 1],
    ],
    leader: 0,
  });
});
