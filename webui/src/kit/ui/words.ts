import type { BotLevel } from "../../api/graphql";

export const levelNames: Record<BotLevel, string> = { EASY: "Easy", MEDIUM: "Medium", HARD: "Hard" };

export const botName = (level: BotLevel) => ({ EASY: t`Easy bot`, MEDIUM: t`Medium bot`, HARD: t`Hard bot` })[level];

/** As in "1 card" and "2 cards". */
export const count = (n: number, thing: string) => `${n.toLocaleString("en")} ${thing}${n === 1 ? "" : "s"}`;

/** As in "Ada, Ben and Cleo". */
export const listOf = (words: string[]) => new Intl.ListFormat("en-GB").format(words);
