import { createContext, use } from "react";
import type { Seat } from "./game";
import type { Showing } from "./playback";
import type { Neighbour } from "./useNeighbour";

export type Live = Showing & {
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

export function useLive(): Live {
  const live = use(LiveContext);
  if (!live) throw new Error("useLive needs a GamePage above it");
  return live;
}

/** Programs may play without a socket, so only people count as offline. */
export function isOffline({ connected, game }: Live, seat: Seat): boolean {
  return connected !== null && !seat.bot && !seat.left && seat.index !== game.mySeat && !connected.includes(seat.index);
}
