import "./offer.css";
import { withWords } from "../../api/language";
import type { GameHome } from "../../kit/games";
import { TrumpsCard } from "./deck/TrumpsCard";
import { backstop } from "./length";

function Art() {
  const categories = [t`Speed`, t`Might`, t`Cunning`].map((name) => ({ name, title: name, lowerWins: false }));
  return [
    { title: t`Hydra`, values: [14, 49, 27], strengths: [0.25, 0.97, 0.55] },
    { title: t`Griffin`, values: [46, 31, 18], strengths: [0.92, 0.6, 0.35] },
  ].map((card) => (
    <TrumpsCard key={card.title} card={{ ...card, labels: card.values.map(String) }} categories={categories} />
  ));
}

export const trumps = (): GameHome => ({
  kind: "TOP_TRUMPS",
  title: t`Top Trumps`,
  pitch: t`Pick your card’s best value and win the deck, ours or your own.`,
  Art,
  lengthOf: ({ roundLimit: rounds, turnsEach: turns }) => {
    if (turns) return plural(Number(turns), { one: "# turn each", other: "# turns each" });
    return rounds === backstop ? t`to the last card` : plural(Number(rounds), { one: "# round", other: "# rounds" });
  },
  presetForCompany: "take-turns",
  feed: () => import("./feed"),
  table: async () => (await withWords("games/trumps", import("./table"))).table,
  replay: async () => (await withWords("games/trumps", import("./replay"))).replay,
});
