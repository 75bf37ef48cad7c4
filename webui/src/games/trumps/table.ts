import type { TablePart } from "../../kit/live/live";
import { updates } from "./game";
import { pacing } from "./pacing";
import { TrumpsBoard } from "./TrumpsBoard";
import { TrumpsRules } from "./TrumpsRules";
import { TrumpsScores } from "./TrumpsScores";

export const table: TablePart = { updates, Board: TrumpsBoard, Scores: TrumpsScores, Rules: TrumpsRules, pacing };
