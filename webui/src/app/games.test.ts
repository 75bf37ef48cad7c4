// The browser's check against a real server, without a browser.
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import build from "../../e2e/support/build";
import { Server } from "../../e2e/support/server";
import { speak } from "../api/language";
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
  beforeAll(() => speak("en"));
  beforeAll(build, 600_000);
  beforeAll(() => server.start(), 60_000);
  afterAll(() => server.remove());

  test("are read with the options and seats that the server has", async () => {
    const { kinds } = await server.call("{ kinds { kind minSeats maxSeats options { name default } } }");
    for (const { kind, minSeats, maxSeats, options } of kinds) {
      const dealing = dealings.find(({ game }) => game === kind.toLowerCase().replaceAll("_", "-"));
      expect(dealing.seats).toEqual({ least: minSeats, most: maxSeats });
      expect(Object.entries({ ...dealing.options, ...dealing.laterOptions })).toEqual(
        options.map((option) => [option.name, JSON.parse(option.default)]),
      );
    }
  });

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
