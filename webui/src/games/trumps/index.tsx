import "./offer.css";
import type { GameHome } from "../../kit/games";
import { TrumpsCard } from "./deck/TrumpsCard";

const fullGameRounds = 2000;

function Art() {
  const categories = [t`Speed`, t`Might`, t`Cunning`].map((name) => ({ name, lowerWins: false }));
  return [
    { name: t`Hydra`, labels: ["14", "49", "27"], strengths: [0.25, 0.97, 0.55] },
    { name: t`Griffin`, labels: ["46", "31", "18"], strengths: [0.92, 0.6, 0.35] },
  ].map((card) => <TrumpsCard key={card.name} card={card} categories={categories} />);
}

export const trumps = (): GameHome => ({
  kind: "TOP_TRUMPS",
  title: t`Top Trumps`,
  pitch: t`Pick your card’s best value and win the deck, ours or your own.`,
  Art,
  lengthOf: ({ roundLimit: rounds }) =>
    rounds === fullGameRounds ? t`to the last card` : plural(Number(rounds), { one: "# round", other: "# rounds" }),
  feed: () => import("./feed"),
  table: async () => (await import("./table")).table,
  replay: async () => (await import("./replay")).replay,
});
