import { expect, test } from "vitest";
import { typedNumber } from "./typedNumber";

test.each([
  ["en", "4.5", 4.5],
  ["en", "4,5", 4.5],
  ["en", "1,200", 1200],
  ["en", "1.200", 1.2],
  ["en", "0,125", 0.125],
  ["en", "1,234,567.5", 1234567.5],
  ["en", " −.5 ", -0.5],
  ["de", "4,5", 4.5],
  ["de", "4.5", 4.5],
  ["de", "1.200", 1200],
  ["de", "1,200", 1.2],
  ["de", "-1.234,5", -1234.5],
  ["es", "1.200", 1200],
  ["fr", "1 200,5", 1200.5],
  ["fr", "1.200", 1.2],
])("in %s, %j is %d", (language, typed, value) => expect(typedNumber(typed, language)).toBe(value));

test.each(["4 kg", "many", "1,2,3", "1,234,5", "1.234,5", "0x10", "-"])("%j is no number in English", (typed) =>
  expect(typedNumber(typed, "en")).toBeNaN(),
);
