// The test vectors of docs/shuffle.md reach what a random game seldom does.
import { expect, test } from "vitest";
import { boundBy } from "../../kit/record/record";
import { commit, Dice } from "../../kit/record/shuffle";
import { dealing } from "./dealing";

const seed = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";

test("a deck of awkward numbers is committed to, and dealt, as documented", () => {
  const deck = {
    name: "Boats",
    categories: [
      { name: "Length", suffix: "m" },
      { name: "Price", lowerWins: true, prefix: "$" },
    ],
    cards: [0.1, -0, -2.5, 1e21, 7].map((price, i) => ({ name: "ABCDÉ"[i], values: [i + 1, price] })),
  };
  expect(
    commit(seed, dealing.game, boundBy({ dealing, options: { ...dealing.options, turnsEach: 0 }, own: { deck } })),
  ).toBe("2c5d822021ad1513af5b33f7f47681b4a9d7244636e01bb2d6b4a1a3a9ba5893");
  const lacking = { ...deck, cards: deck.cards.with(4, { name: "É", values: [5, null] }) };
  const options = { ...dealing.options, turnsEach: 5 };
  expect(commit(seed, dealing.game, boundBy({ dealing, options, own: { deck: lacking } }))).toBe(
    "7a6ebfb2c8231a1cdd706b45eec2347ad4a6011fdc674dfab8015b8fba438bfe",
  );
  expect(dealing.deal(new Dice(seed, 1, ["Zoë", ""]), 2, 1, { deck })).toEqual({
    hands: [
      [0, 2, 4],
      [3, 1],
    ],
    leader: 0,
  });
});
