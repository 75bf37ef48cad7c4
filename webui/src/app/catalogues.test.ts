import { expect, test } from "vitest";
import { checkWords, faultsOf, languages } from "../../tools/checkWords.js";

test.each(languages)("the catalogues of %s agree with English", (language) => {
  expect(checkWords(language)).toEqual([]);
});

const cards = "{n, plural, one {# card} other {# cards}}";

test.each([
  ["Play", " ", "de", "is not translated"],
  ["Play {card}", "Spiel {card", "de", "cannot be read"],
  ["Play {card}", "Spiel {karte}", "de", "has the values karte"],
  ["Press <0>D</0>", "Drück D", "de", "has the tags none"],
  [cards, "{n} Karten", "de", "has no plural of n"],
  [cards, "{n, plural, other {# Karten}}", "de", 'lacks the form "one"'],
  [cards, "{n, plural, one {# karta} many {# kart} other {# karty}}", "pl", 'lacks the form "few"'],
  ["{n, plural, =0 {None} other {#}}", "{n, plural, one {#} other {#}}", "de", 'lacks the form "0"'],
  ["Play {rank_a}", "Spiel {rank_akk}", "de", 'asks for the form "akk"'],
])("%s cannot be translated as %s", (english, translation, language, fault) => {
  expect(faultsOf(english, translation, language, ["acc"])).toEqual([expect.stringContaining(fault)]);
});
