import type { TadaDocumentNode } from "gql.tada";
import { type ComponentType, createContext, use } from "react";
import type { Game, GameEvent, Seat, Update } from "./game";
import type { Pacing, Showing } from "./playback";
import type { Neighbour } from "./useNeighbour";

/** How a game is followed, from the waiting room on. */
export type Feed = {
  updates: TadaDocumentNode<{ gameUpdated: Update }, { id: string; after?: number | null }>;
  pacing: Pacing;
};

/** What a game brings to its table. */
export type TablePart = {
  Board: ComponentType;
  Scores: ComponentType;
  Rules: ComponentType;
  /** The events that make the sound of a card. */
  audible: GameEvent["__typename"][];
};

export type Live<G = Game, E = GameEvent> = Showing<G, E> & {
  /** The seats whose players are connected; null while that is not known. */
  connected: number[] | null;
  /** The seats whose players have been gone for a minute. */
  absent: number[];
  lost: boolean;
  /** The rematch of a finished game, or the game before a rematch that waits; null while that is not known. */
  neighbour: Neighbour | null;
  catchUp: () => void;
  proceed: () => void;
};

export const LiveContext = createContext<Live | null>(null);

/** A game may name the types of its own subscription, which is the one that feeds its table. */
export function useLive<G extends Game = Game, E extends GameEvent = GameEvent>() {
  const live = use(LiveContext);
  if (!live) throw new Error("useLive needs a GamePage above it");
  return live as Live<G, E>;
}

/** Programs may play without a socket, so only people count as offline. */
export function isOffline({ connected, game }: Live, seat: Seat): boolean {
  return connected !== null && !seat.bot && !seat.left && seat.index !== game.mySeat && !connected.includes(seat.index);
}
