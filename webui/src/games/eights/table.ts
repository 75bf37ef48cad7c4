import "./table.css";
import type { TablePart } from "../../kit/live/live";
import { EightsBoard } from "./EightsBoard";
import { EightsRules } from "./EightsRules";
import { EightsScores } from "./EightsScores";
import { updates } from "./game";
import { pacing } from "./pacing";

export const table: TablePart = { updates, Board: EightsBoard, Scores: EightsScores, Rules: EightsRules, pacing };
