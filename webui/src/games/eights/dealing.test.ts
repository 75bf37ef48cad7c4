// The test vectors of docs/shuffle.md reach what a random game seldom does.
import { expect, test } from "vitest";
import { boundBy } from "../../kit/record/record";
import { commit, Dice } from "../../kit/record/shuffle";
import { dealing } from "./dealing";

const seed = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";
const cards = (text) => text.split(/\s+/);

test("the commitment and the deal are as documented, and an eight that is turned up is put back", () => {
  expect(commit(seed, dealing.game, boundBy({ dealing, options: dealing.options, own: {} }))).toBe(
    "09cf0b4e39f76566bcdc30d7e63de60343a949f0e8d87b0d55fac54f0a9e561f",
  );
  expect(dealing.deal(new Dice(seed, 16, ["Zoë", ""]), 2, 16, {})).toEqual({
    hands: [cards("4D JC 7S 10S 3S"), cards("5C 3C QD 5S 3H")],
    top: "6D",
    leader: 1,
    stock: cards(`QH 9S 10C 2S 5H JD 10H KS 1H 8H 4S 10D 6C JH 2H 1S 7C 6S QC 5D 3D
      8S 1D 9D 7D KC 2D 8C QS KD JS 7H 4C KH 6H 9C 9H 2C 8D 4H 1C`),
  });
});
