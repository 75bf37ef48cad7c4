import type { Rules } from "./game";

/** In the order of a new pack, as the notation and the options write them. */
export const ranks = "1 2 3 4 5 6 7 8 9 10 J Q K".split(" ");

export const rankIn = (card: string) => card.slice(0, -1);

type Names = [bare: string, one: string, many: string];

/** What a sentence calls a rank: "ace", "an ace" and "aces". */
export function namesOf(rank: string) {
  const names: Record<string, Names> = {
    1: [t`ace`, t`an ace`, t`aces`],
    2: [t`two`, t`a two`, t`twos`],
    3: [t`three`, t`a three`, t`threes`],
    4: [t`four`, t`a four`, t`fours`],
    5: [t`five`, t`a five`, t`fives`],
    6: [t`six`, t`a six`, t`sixes`],
    7: [t`seven`, t`a seven`, t`sevens`],
    8: [t`eight`, t`an eight`, t`eights`],
    9: [t`nine`, t`a nine`, t`nines`],
    10: [t`ten`, t`a ten`, t`tens`],
    J: [t`jack`, t`a jack`, t`jacks`],
    Q: [t`queen`, t`a queen`, t`queens`],
    K: [t`king`, t`a king`, t`kings`],
  };
  const [bare, one, many] = names[rank] ?? [rank, rank, rank];
  return { bare, one, many };
}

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

/** What a power's rank does, as a clause. */
export function effectOf(rules: SpecialRanks, power: Power) {
  const { many } = namesOf(rules[`${power}Rank`]);
  return {
    wild: t`${many} are wild`,
    debt: t`${many} make the next player owe cards`,
    skip: t`${many} skip a player`,
    reverse: t`${many} reverse play`,
  }[power];
}
