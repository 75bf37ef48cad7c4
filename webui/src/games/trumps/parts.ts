import type { Game } from "../../kit/live/game";

/** A game's rules, board and hand, as those of Top Trumps. A spectator has no hand. */
export function trumpsOf({ rules, board, hand }: Game) {
  if (rules.__typename !== "TopTrumpsRules" || board?.__typename !== "TopTrumpsBoard") {
    throw new Error("this is no dealt game of Top Trumps");
  }
  return { rules, board, hand: hand?.__typename === "TopTrumpsHand" ? hand : null };
}
