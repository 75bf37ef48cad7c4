import { i18n } from "@lingui/core";
import { renderToStaticMarkup } from "react-dom/server";
import { beforeAll, expect, test } from "vitest";
import { anyOf, listOf, plainText, preferredOf, prepare, speak } from "./language";

beforeAll(() => prepare("en").then(() => speak("en")));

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

test.each([
  [["de-AT", "en"], "de"],
  [["nl", "fr-BE", "de"], "fr"],
  [["en-US", "de"], "en"],
  [["pt-BR"], "pt-BR"],
  [["pt-AO"], "pt"],
  [["ja"], "en"],
  [[], "en"],
])("a browser that lists %j is given %s", (wanted, given) => {
  expect(preferredOf(wanted, ["de", "en", "fr", "pt", "pt-BR"])).toBe(given);
});

test("a sentence may ask its nouns for forms that English lacks", () => {
  const jack = (form) => (form === "acc" ? "einen Buben" : "Bube");
  i18n.load("en", { play: ["Spiel ", ["fits_acc"], ": ", ["fits"]] });
  expect(plainText._({ id: "play", values: { fits_a: anyOf([jack]) } })).toBe("Spiel einen Buben: Bube");
});
