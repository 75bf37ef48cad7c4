import "./offer.css";
import type { GameHome } from "../../kit/games";
import { count } from "../../kit/ui/words";
import { TrumpsCard } from "./deck/TrumpsCard";

const fullGameRounds = 2000;

const categories = ["Speed", "Might", "Cunning"].map((name) => ({ name, lowerWins: false }));
const samples = [
  { name: "Hydra", labels: ["14", "49", "27"], strengths: [0.25, 0.97, 0.55] },
  { name: "Griffin", labels: ["46", "31", "18"], strengths: [0.92, 0.6, 0.35] },
];

export const trumps: GameHome = {
  kind: "TOP_TRUMPS",
  title: "Top Trumps",
  pitch: "Pick your card’s best value and win the deck, ours or your own.",
  Art: () => samples.map((card) => <TrumpsCard key={card.name} card={card} categories={categories} />),
  lengthOf: ({ roundLimit }) =>
    roundLimit === fullGameRounds ? "to the last card" : count(Number(roundLimit), "round"),
  feed: () => import("./feed"),
  table: async () => (await import("./table")).table,
  replay: async () => (await import("./replay")).replay,
};
