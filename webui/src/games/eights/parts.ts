import type { Game } from "../../kit/live/game";

/** A game's rules, board and hand, as those of Crazy Eights. A spectator has no hand. */
export function eightsOf({ rules, board, hand }: Game) {
  if (rules.__typename !== "CrazyEightsRules" || board?.__typename !== "CrazyEightsBoard") {
    throw new Error("this is no dealt game of Crazy Eights");
  }
  return { rules, board, hand: hand?.__typename === "CrazyEightsHand" ? hand : null };
}

/** The card of a move: 8H for 8H:D. */
export const cardOf = (move: string) => move.replace(/:.*/, "");

export const movesWith = (game: Game, card: string) =>
  game.legalMoves.map(({ notation }) => notation).filter((move) => cardOf(move) === card);

export const mayDraw = (game: Game) => movesWith(game, "draw").length > 0;
