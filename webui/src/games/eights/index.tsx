import { withWords } from "../../api/language";
import { PlayingCard } from "../../kit/cards/PlayingCard";
import type { GameHome } from "../../kit/games";

const Art = () => ["2C", "QD", "1S", "8H"].map((card) => <PlayingCard key={card} card={card} />);

export const eights = (): GameHome => ({
  kind: "CRAZY_EIGHTS",
  title: t`Crazy Eights`,
  pitch: t`Match rank or suit to empty your hand.`,
  Art,
  lengthOf: ({ targetScore }) => (targetScore === 1 ? t`one round` : t`to ${Number(targetScore)} points`),
  scoreHeading: t`Points`,
  statsNote: t`In Crazy Eights, a draw is a round in which nobody could go on.`,
  feed: () => import("./feed"),
  table: async () => (await withWords("games/eights", import("./table"))).table,
  replay: async () => (await withWords("games/eights", import("./replay"))).replay,
});
