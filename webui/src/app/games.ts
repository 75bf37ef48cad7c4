import type { ComponentType } from "react";
import type { GameKind } from "../api/graphql";
import { EightsBoard } from "../games/eights/EightsBoard";
import { EightsRules } from "../games/eights/EightsRules";
import { EightsScores } from "../games/eights/EightsScores";
import { eightsPacing } from "../games/eights/pacing";
import { trumpsPacing } from "../games/trumps/pacing";
import { TrumpsBoard } from "../games/trumps/TrumpsBoard";
import { TrumpsRules } from "../games/trumps/TrumpsRules";
import { TrumpsScores } from "../games/trumps/TrumpsScores";
import type { Game } from "../kit/live/game";
import type { Pacing } from "../kit/live/playback";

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
