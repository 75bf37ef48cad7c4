import "./table.css";
import type { TablePart } from "../../kit/live/live";
import { EightsBoard } from "./EightsBoard";
import { EightsRules } from "./EightsRules";
import { EightsScores } from "./EightsScores";

export const table: TablePart = {
  Board: EightsBoard,
  Scores: EightsScores,
  Rules: EightsRules,
  audible: ["RoundDealt", "CardPlayed", "CardsDrawn", "StockRefilled"],
};
