import { renderToStaticMarkup } from "react-dom/server";
import { beforeAll, expect, test } from "vitest";
import { listOf, speak } from "./language";

beforeAll(() => speak("en"));

test.each([String.raw`\x41\u202e`, "<0>Ada</0><1/>", "{name} #", "$& 'Ada'"])("the name %s stays as typed", (name) => {
  expect(t`Remove ${name}?`).toBe(`Remove ${name}?`);
  expect(plural(2, { one: `${name} has # card`, other: `${name} has # cards` })).toBe(`${name} has 2 cards`);
  expect(renderToStaticMarkup(<Trans>{name} was removed.</Trans>)).toBe(
    `${renderToStaticMarkup(<bdi>{name}</bdi>)} was removed.`,
  );
});

test("numbers and lists are written the British way", () => {
  expect([1, 2000].map((cards) => plural(cards, { one: "# card", other: "# cards" }))).toEqual([
    "1 card",
    "2,000 cards",
  ]);
  expect(listOf(["Ada", "Ben", "Cleo"])).toBe("Ada, Ben and Cleo");
});
