import type { ComponentType } from "react";
import type { GameKind } from "../api/graphql";
import { EightsBoard } from "../eights/EightsBoard";
import { EightsRules } from "../eights/EightsRules";
import { EightsScores } from "../eights/EightsScores";
import { eightsPacing } from "../eights/pacing";
import { trumpsPacing } from "../trumps/pacing";
import { TrumpsBoard } from "../trumps/TrumpsBoard";
import { TrumpsRules } from "../trumps/TrumpsRules";
import { TrumpsScores } from "../trumps/TrumpsScores";
import type { Game } from "./game";
import type { Pacing } from "./playback";

type Kind = {
  Board: ComponentType;
  Scores: ComponentType;
  Rules: ComponentType<{ game: Game }>;
  pacing: Pacing;
};

/** What each kind of game brings to the table. */
export const kinds: Record<GameKind, Kind> = {
  CRAZY_EIGHTS: { Board: EightsBoard, Scores: EightsScores, Rules: EightsRules, pacing: eightsPacing },
  TOP_TRUMPS: { Board: TrumpsBoard, Scores: TrumpsScores, Rules: TrumpsRules, pacing: trumpsPacing },
};
