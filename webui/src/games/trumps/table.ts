import type { TablePart } from "../../kit/live/live";
import { TrumpsBoard } from "./TrumpsBoard";
import { TrumpsRules } from "./TrumpsRules";
import { TrumpsScores } from "./TrumpsScores";

export const table: TablePart = {
  Board: TrumpsBoard,
  Scores: TrumpsScores,
  Rules: TrumpsRules,
  audible: ["CardsDealt", "RoundPlayed"],
  forAll: ["RoundPlayed"],
  showsCards: () => false,
};
