// The test vectors of docs/shuffle.md reach what a random game seldom does.
import { expect, test } from "vitest";
import { boundBy } from "../../kit/record/record";
import { commit, Dice } from "../../kit/record/shuffle";
import { dealing } from "./dealing";

const seed = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";
const cards = (text) => text.split(/\s+/);
const defaults = { ...dealing.options, ...dealing.laterOptions };

test("the commitment and the deal are as documented, and an eight that is turned up is put back", () => {
  expect(commit(seed, dealing.game, boundBy({ dealing, options: defaults, own: {} }))).toBe(
    "09cf0b4e39f76566bcdc30d7e63de60343a949f0e8d87b0d55fac54f0a9e561f",
  );
  expect(dealing.deal(new Dice(seed, 16, ["Zoë", ""]), 2, 16, {}, defaults)).toEqual({
    hands: [cards("4D JC 7S 10S 3S"), cards("5C 3C QD 5S 3H")],
    top: "6D",
    leader: 1,
    stock: cards(`QH 9S 10C 2S 5H JD 10H KS 1H 8H 4S 10D 6C JH 2H 1S 7C 6S QC 5D 3D
      8S 1D 9D 7D KC 2D 8C QS KD JS 7H 4C KH 6H 9C 9H 2C 8D 4H 1C`),
  });
});

test("Mau-Mau is committed to, dealt and refilled as documented", () => {
  const ranks = { shortPack: true, wildRank: "J", skipRank: "8", reverseRank: "", debtRank: "7" };
  const options = {
    ...defaults,
    ...ranks,
    stackTwos: true,
    drawLimit: 1,
    mayKeep: true,
    reshuffle: true,
    lastCardCall: true,
  };
  expect(commit(seed, dealing.game, boundBy({ dealing, options, own: {} }))).toBe(
    "330f1929f56d05b3d6473373d3c25ba76142ec6ef7f2b1de43926edd6d032160",
  );
  const dice = new Dice(seed, 1, ["Zoë", ""]);
  expect(dealing.deal(dice, 2, 1, {}, options)).toEqual({
    hands: [cards("1D 8H QD 10S 9D"), cards("QC JH 10H 9S JS")],
    top: "KD",
    leader: 0,
    stock: cards("9C QH 9H 7C JC KC 10D 1S 8D 1C 7D KS 1H JD 7H KH 8S 7S 8C 10C QS"),
  });
  expect(dice.ofRefill(2).shuffled(cards("1S 9S KS 7H QH 10D 8C JC"))).toEqual(cards("JC 8C 10D 7H QH 1S KS 9S"));
});

test("hands that leave only wild cards to turn up do not hang the check", () => {
  const inOrder = { shuffled: () => cards("9S 9H 8S 8H"), below: () => 0 };
  expect(dealing.deal(inOrder, 2, 1, {}, { ...defaults, handSize: 1 }).top).toBe("8S");
});
