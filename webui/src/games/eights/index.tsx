import { PlayingCard } from "../../kit/cards/PlayingCard";
import type { GameHome } from "../../kit/games";

export const eights: GameHome = {
  kind: "CRAZY_EIGHTS",
  title: "Crazy Eights",
  pitch: "Match rank or suit to empty your hand. Eights are wild.",
  Art: () => ["2C", "QD", "1S", "8H"].map((card) => <PlayingCard key={card} card={card} />),
  lengthOf: ({ targetScore }) => (targetScore === 1 ? "one round" : `to ${targetScore} points`),
  scoreHeading: "Points",
  statsNote: "In Crazy Eights, a draw is a round in which nobody could go on.",
  feed: () => import("./feed"),
  table: async () => (await import("./table")).table,
  replay: async () => (await import("./replay")).replay,
};
