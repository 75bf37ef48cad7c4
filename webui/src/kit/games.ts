import { type ComponentType, createContext, use } from "react";
import type { GameKind } from "../api/graphql";
import type { Feed, TablePart } from "./live/live";
import type { ReplayPart } from "./replay/replay";
import type { Setup } from "./setup/setup";

/** What the app asks of a game. Every page loads this much, and the first page paints from it without the server. */
export type GameHome = {
  kind: GameKind;
  title: string;
  /** The first page's offer: a line about the game, a few cards, and how long a set-up plays. */
  pitch: string;
  Art: ComponentType;
  lengthOf: (setup: Setup) => string;
  /** The key of the preset to propose when several people will play, unless it is the first. */
  presetForCompany?: string;
  /** Heads the scores of a past game, unless they are the rounds won. */
  scoreHeading?: string;
  /** Explains the game's statistics. */
  statsNote?: string;
  feed: () => Promise<Feed>;
  table: () => Promise<TablePart>;
  replay: () => Promise<ReplayPart>;
};

export const Games = createContext<GameHome[]>([]);

export function ofKind<T extends { kind: GameKind }>(list: T[], kind: GameKind): T {
  const found = list.find((each) => each.kind === kind);
  if (!found) throw new Error(`this page is too old for ${kind}`);
  return found;
}

export const useHome = (kind: GameKind) => ofKind(use(Games), kind);

/** A game's name in an address. */
export const slugOf = (kind: GameKind) => kind.toLowerCase().replaceAll("_", "-");
