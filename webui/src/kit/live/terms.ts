import type { ResultOf } from "../../api/graphql";
import { fullGameRounds } from "../setup/setup";
import { count } from "../ui/words";
import { hasCompany, type TableTerms } from "./game";

function clockOf(seconds: number) {
  if (seconds === 0) return "No clock";
  if (seconds % 3600 === 0) return `${count(seconds / 3600, "hour")} a turn`;
  return `${seconds % 60 === 0 ? count(seconds / 60, "minute") : count(seconds, "second")} a turn`;
}

/** What a table was set up with, a few words each. */
export function termsOf(game: ResultOf<typeof TableTerms>): string[] {
  const { rules, status, turnSeconds } = game;
  // The clock does not run for a person alone with bots.
  const timed = status === "WAITING" || hasCompany(game);
  const terms =
    rules.__typename === "CrazyEightsRules"
      ? [rules.targetScore === 1 ? "One round" : `To ${rules.targetScore} points`, rules.stackTwos && "Twos stack"]
      : [
          `${rules.deck.name || "Deck"}, ${count(rules.deck.cardCount, "card")}`,
          rules.roundLimit === fullGameRounds ? "To the last card" : count(rules.roundLimit, "round"),
          rules.winnerChooses && "Winner chooses next",
        ];
  return [...terms, clockOf(timed ? turnSeconds : 0)].filter((term) => term !== false);
}

export const riggedWarning = "This table is rigged: the host chose the deals. It counts in no statistics or ratings.";
