import { list, number, object, type Reader, truth, whole } from "../../kit/record/json";
import { type Dealing, name, words } from "../../kit/record/record";
import { bitsOf, dealOut } from "../../kit/record/shuffle";

const deal = object({ hands: list(list(whole)), leader: whole });

const value: Reader<number | null> = (json, key) => (json === "null" ? null : number(json, key));

const read = object({
  deck: object({
    name,
    categories: list(object({ name, lowerWins: truth, prefix: words, suffix: words })),
    cards: list(object({ name, values: list(value) })),
  }),
  deals: list((json, key) => ({ leader: 0, ...deal(json, key) })),
});

export const dealing: Dealing<ReturnType<typeof read>> = {
  game: "top-trumps",
  seats: { least: 2, most: 6 },
  options: { winnerChooses: false, roundLimit: 2000 },
  laterOptions: { turnsEach: 0 },
  read,
  deckFields: ({ deck: { name = "", categories = [], cards = [] } = {} }) =>
    [
      name,
      categories.length,
      cards.length,
      ...categories.flatMap((c) => [c.name ?? "", c.lowerWins ?? false, c.prefix ?? "", c.suffix ?? ""]),
      ...cards.flatMap((card) => [
        card.name ?? "",
        ...(card.values ?? []).map((v) => (v === null ? "null" : bitsOf(v))),
      ]),
    ].map(String),
  deal: (dice, seats, _round, { deck }) => ({
    hands: dealOut(dice.shuffled([...(deck?.cards ?? []).keys()]), seats),
    leader: dice.below(seats),
  }),
  dealsIn: () => 1,
};
