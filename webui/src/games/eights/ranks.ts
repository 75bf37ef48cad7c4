import { rankNoun } from "../../kit/cards/names";
import type { Rules } from "./game";

/** In the order of a new pack, as the notation and the options write them. */
export const ranks = "1 2 3 4 5 6 7 8 9 10 J Q K".split(" ");

export const rankIn = (card: string) => card.slice(0, -1);

/** For a sentence or a heading that begins with a rank. */
export const capital = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

const powers = ["wild", "debt", "skip", "reverse"] as const;
export type Power = (typeof powers)[number];
export type SpecialRanks = Pick<Rules, `${Power}Rank`>;

/** The powers that some rank has at a table. */
export const specialsOf = (rules: SpecialRanks) =>
  powers.map((power) => ({ power, rank: rules[`${power}Rank`] })).filter(({ rank }) => rank);

export const powerOf = (rules: SpecialRanks, card: string) =>
  specialsOf(rules).find(({ rank }) => rank === rankIn(card))?.power;

/** What a power's rank does. */
export function effectOf(rules: SpecialRanks, power: Power) {
  const rank_many = rankNoun(rules[`${power}Rank`]);
  return capital(
    {
      wild: t`${rank_many} are wild.`,
      debt: t`${rank_many} make the next player owe cards.`,
      skip: t`${rank_many} skip a player.`,
      reverse: t`${rank_many} reverse play.`,
    }[power],
  );
}
