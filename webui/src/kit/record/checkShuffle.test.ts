import { createHash } from "node:crypto";
import { beforeAll, expect, test } from "vitest";
import { prepare, speak } from "../../api/language";
import { checkShuffle } from "./checkShuffle";
import { list, object, whole } from "./json";
import { boundBy, readRecord } from "./record";
import { Dice } from "./shuffle";

beforeAll(() => prepare("en").then(() => speak("en")));

// A game whose one deal gives seat 0 the lead at 10 points, with two options of format 1 and two that came later.
const dealing = {
  game: "snap",
  seats: { least: 2, most: 2 },
  options: { target: 10, wild: false },
  laterOptions: { lives: 3, jokers: false },
  read: object({ deals: list(object({ leader: whole })) }),
  deckFields: () => ["deck"],
  deal: (_dice, _seats, _round, _own, { target }) => ({ leader: target - 10 }),
  dealsIn: () => 1,
};
const textOf = (more) => JSON.stringify({ format: 1, game: "snap", players: ["Ada", "Ben"], ...more });
const read = (more) => readRecord(textOf(more), [dealing]);

test.each([
  [{}, "10 false deck"],
  [{ wild: true, target: 5 }, "5 true deck"],
  [{ lives: 3, jokers: false }, "10 false deck"],
  [{ jokers: true }, "10 false deck jokers true"],
  [{ jokers: true, lives: 0 }, "10 false deck lives 0 jokers true"],
])("of the options %j the commitment binds %s", (options, bound) => {
  expect(boundBy(read({ options }))).toEqual(bound.split(" "));
});

test.each(["wlid", "", "constructor"])('the unknown option "%s" is refused by name', (name) => {
  expect(() => read({ options: { [name]: true } })).toThrow(`no option "${name}" in this game, only target, wild,`);
});

test("a record of more parts than any game has is refused", () => {
  expect(() => readRecord(`[${"{},".repeat(100_000)}{}]`, [])).toThrow("at most 100,000 keys, lists and objects");
});

test("the dice discard the words that would favour low numbers, as in docs/shuffle.md", () => {
  const dice = new Dice("000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f", 1, ["Zoë", ""]);
  expect([1, 2, 3, 4].map(() => dice.below(3e9))).toEqual([1952139174, 2180720756, 600379978, 2336065233]);
});

const fields = ["cardroom commitment 1", "seed", "snap", "10", "false", "deck"];
const commitment = createHash("sha256")
  .update(fields.map((field) => `\0\0\0${String.fromCharCode(field.length)}${field}`).join(""))
  .digest("hex");

test.each([
  ["the commitment and its own random value", { commitment, entropy: "mine" }, "fair"],
  ["only the commitment", { commitment }, "consistent"],
  ["nothing", null, "consistent"],
  ["another commitment", { commitment: "other", entropy: "mine" }, "altered"],
  ["a random value that was left out", { commitment, entropy: "lost" }, "altered"],
])("a record that agrees with itself is judged by a browser that saw %s", (_, witness, verdict) => {
  const record = textOf({ seed: "seed", commitment, entropy: ["", "mine"], deals: [{ leader: 0 }] });
  expect(checkShuffle(record, [dealing], { over: true, progress: [] }, witness).verdict).toBe(verdict);
});
