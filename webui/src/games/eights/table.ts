import "./table.css";
import type { TablePart } from "../../kit/live/live";
import { EightsBoard } from "./EightsBoard";
import { EightsRules } from "./EightsRules";
import { EightsScores } from "./EightsScores";
import type { GameEvent } from "./game";

export const table: TablePart = {
  Board: EightsBoard,
  Scores: EightsScores,
  Rules: EightsRules,
  audible: ["RoundDealt", "CardPlayed", "CardsDrawn", "StockRefilled"],
  forAll: ["RoundScored"],
  showsCards: (event: GameEvent) => event.__typename === "CardsDrawn" && event.cards.length > 0,
};
