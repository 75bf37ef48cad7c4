import type { BotLevel } from "../../api/graphql";

export const botName = (level: BotLevel) => ({ EASY: t`Easy bot`, MEDIUM: t`Medium bot`, HARD: t`Hard bot` })[level];

export const cardCount = (cards: number) => plural(cards, { one: "# card", other: "# cards" });

export const hintCost = () => t`A game with a hint can lower your rating, but not raise it.`;
