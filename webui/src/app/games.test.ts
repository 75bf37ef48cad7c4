// The browser's check against a real server, without a browser.
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import build from "../../e2e/support/build";
import { Server } from "../../e2e/support/server";
import { openTable } from "../../e2e/support/tables";
import { prepare, speak } from "../api/language";
import { checkShuffle } from "../kit/record/checkShuffle";
import { readRecord, textOf } from "../kit/record/record";

const dealings = Object.values(import.meta.glob("../games/*/dealing.ts", { eager: true, import: "dealing" }));

// domain/game/audit puts the same records to Go's check.
describe("the records that both checkers are given", () => {
  const testdata = (name) => readFileSync(new URL(`../../../e2e/testdata/${name}`, import.meta.url), "utf8");
  const encoders = {
    "utf-8": (text) => Buffer.from(text),
    "utf-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    "latin-1": (text) => Buffer.from(text, "latin1"),
  };
  const server = new Server();
  beforeAll(() => prepare("en").then(() => speak("en")));
  beforeAll(build, 600_000);
  beforeAll(() => server.start(), 60_000);
  afterAll(() => server.remove());

  test("are read with the options and seats that the server has", async () => {
    const { kinds } = await server.call("{ kinds { kind minSeats maxSeats options { name default } } }");
    for (const { kind, minSeats, maxSeats, options } of kinds) {
      const dealing = dealings.find(({ game }) => game === kind.toLowerCase().replaceAll("_", "-"));
      expect(dealing.seats).toEqual({ least: minSeats, most: maxSeats });
      const served = options.map((option) => [option.name, JSON.parse(option.default)]);
      expect(Object.entries(dealing.options)).toEqual(served.filter(([name]) => name in dealing.options));
      expect(Object.entries(dealing.laterOptions ?? {})).toEqual(served.filter(([name]) => !(name in dealing.options)));
    }
  });

  const courseOf = (record) =>
    server.call("query ($record: String) { replay(record: $record) { over progress { round } } }", { record }).then(
      ({ replay }) => replay,
      (error) => ({ refusal: error.message }),
    );

  /** Plays Crazy Eights to its end, with moves that draw often and so run the stock out. */
  async function playedRecord(options) {
    const { id, tokens } = await openTable(server, ["Ada", "Ben", "Cleo", "Dev"], {
      seats: 4,
      targetScore: 60,
      ...options,
    });
    const look = "query ($id: ID!) { game(id: $id) { turn record legalMoves { notation } } }";
    const play =
      "mutation ($id: ID!, $version: Int!, $move: String!) { makeMove(gameId: $id, version: $version, move: $move) { turn record } }";
    let game = { turn: 0, record: null };
    for (let version = 0; !game.record; version++) {
      const token = tokens[game.turn];
      const { legalMoves } = (await server.call(look, { id }, token)).game;
      const legal = legalMoves.map(({ notation }) => notation);
      const draws = legal.includes("draw") && (version < 24 || version % 5 === 0);
      const move = draws ? "draw" : legal[version % legal.length];
      game = (await server.call(play, { id, version, move }, token)).makeMove;
    }
    return JSON.parse(game.record);
  }

  const tight = { shortPack: true, handSize: 6, debtRank: "7", reshuffle: true };
  test.each([
    { ...tight, lastCardCall: true },
    { ...tight, stackTwos: true, drawLimit: 1, mayKeep: true, lastCardCall: true, wildRank: "J", reverseRank: "" },
    { ...tight, noAnswers: true, debtEndsTurn: true, drawLimit: 0 },
  ])(
    "the refills of a game with %j are foretold, and none can be changed, dropped or added",
    async (options) => {
      const record = await playedRecord(options);
      const course = await courseOf(JSON.stringify(record));
      const verdict = () => checkShuffle(JSON.stringify(record), dealings, course, null).verdict;
      expect(verdict()).toBe("consistent");
      const deal = record.deals.find(({ refills }) => refills);
      const [first, ...rest] = deal.refills;
      for (const forged of [[[...first, deal.stock[0]], ...rest], rest, [first, ...rest, ["9H"]]]) {
        deal.refills = forged;
        expect(verdict()).toBe("altered");
      }
    },
    120_000,
  );

  for (const { name, of, edits, encoding = "utf-8", verdict, page = "" } of JSON.parse(
    testdata("checked-records.json"),
  )) {
    test(`${name}: ${verdict}`, async () => {
      const edited = edits.reduce((text, [from, to]) => text.replace(from, to), testdata(`format-1/${of}`));
      const reading = textOf(new Blob([encoders[encoding](edited)]));
      if (verdict === "refused")
        return expect(reading.then((text) => readRecord(text, dealings))).rejects.toThrow(page);

      const text = await reading;
      const check = checkShuffle(text, dealings, await courseOf(text), null);
      expect(check.verdict).toBe(verdict === "honest" ? "consistent" : verdict);
      const failures = check.findings.filter(({ result }) => result === "failed");
      expect(failures.map((failure) => failure.text).join(" ")).toContain(page);
    });
  }
});
