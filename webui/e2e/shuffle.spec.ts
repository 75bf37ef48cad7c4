// The browser's check, without a browser. The test vectors of docs/shuffle.md reach what a random game seldom does.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { checkShuffle } from "../src/kit/record/checkShuffle";
import { dealOf, termsOf } from "../src/kit/record/deals";
import { readRecord, textOf } from "../src/kit/record/record";
import { commit, Dice } from "../src/kit/record/shuffle";
import { Server } from "./support/server";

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

// domain/game/audit puts the same records to Go's check.
test.describe("the records that both checkers are given", () => {
  const testdata = (name) => readFileSync(new URL(`../../e2e/testdata/${name}`, import.meta.url), "utf8");
  const encoders = {
    "utf-8": (text) => Buffer.from(text),
    "utf-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    "latin-1": (text) => Buffer.from(text, "latin1"),
  };
  const server = new Server();
  test.beforeAll(() => server.start());
  test.afterAll(() => server.remove());

  const courseOf = (record) =>
    server.call("query ($record: String) { replay(record: $record) { over progress { round } } }", { record }).then(
      ({ replay }) => replay,
      (error) => ({ refusal: error.message }),
    );

  for (const { name, of, edits, encoding = "utf-8", verdict, page = "" } of JSON.parse(
    testdata("checked-records.json"),
  )) {
    test(`${name}: ${verdict}`, async () => {
      const edited = edits.reduce((text, [from, to]) => text.replace(from, to), testdata(`format-1/${of}`));
      const reading = textOf(new Blob([encoders[encoding](edited)]));
      if (verdict === "refused") return expect(reading.then(readRecord)).rejects.toThrow(page);

      const text = await reading;
      const check = checkShuffle(text, await courseOf(text), null);
      expect(check.verdict).toBe(verdict === "honest" ? "consistent" : verdict);
      const failures = check.findings.filter(({ result }) => result === "failed");
      expect(failures.map((failure) => failure.text).join(" ")).toContain(page);
    });
  }
});

test("a record of more parts than any game has is refused", () => {
  expect(() => readRecord(`[${"{},".repeat(100_000)}{}]`)).toThrow("at most 100,000 keys, lists and objects");
});
