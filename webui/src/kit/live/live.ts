import type { TadaDocumentNode } from "gql.tada";
import { type ComponentType, createContext, use } from "react";
import type { Face } from "../../api/graphql";
import type { Game, GameEvent, Seat, Sent } from "./game";
import type { Pacing, Showing } from "./playback";
import type { Sharing } from "./sharing";
import type { Neighbour } from "./useNeighbour";
import type { Venue } from "./venue";

/** How a game is followed, from the waiting room on. */
export type Feed = {
  updates: TadaDocumentNode<{ gameUpdated: Sent }, { id: string; after?: number | null; face?: Face }>;
  /** Changes, as an event tells, what the subscription takes only with the table, such as the score sheet. */
  keepUp(game: Game, event: GameEvent): Game;
  pacing: Pacing;
};

/** What a game brings to its table. */
export type TablePart = {
  Board: ComponentType;
  Scores: ComponentType;
  Rules: ComponentType;
  /** The events that make the sound of a card. */
  audible: GameEvent["__typename"][];
  /** On a device that is passed round: the events that everybody looks at, so that the cover falls before them. */
  forAll: GameEvent["__typename"][];
  /** Whether an event gives the viewer cards, which they see before the cover falls. */
  showsCards(event: GameEvent): boolean;
};

export type Live<G = Game, E = GameEvent> = Showing<G, E> & {
  /** The seats whose players are connected; null while that is not known. */
  connected: number[] | null;
  /** The seats whose players have been gone for a minute. */
  absent: number[];
  /** How many watch without a seat, this visitor too if they have none. */
  spectators: number;
  lost: boolean;
  /** The rematch of a finished game, or the game before a rematch that waits; null while that is not known. */
  neighbour: Neighbour | null;
  /** Set where several people pass this device round. The game is then a spectator's, unless one has lifted the cover. */
  sharing?: Sharing;
  /** Null unless the table is in a room, and the viewer is too. */
  venue: Venue | null;
  /** Opens the form for the rules of the rematch. */
  changeRules: () => void;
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

/** The seats that are played on this device. */
export const seatsHere = ({ game, sharing }: Pick<Live, "game" | "sharing">): number[] =>
  sharing?.sharers.map(({ seat }) => seat) ?? (game.mySeat === null ? [] : [game.mySeat]);

/** Programs may play without a socket, so only people count as offline. */
export function isOffline(live: Live, seat: Seat): boolean {
  const { connected } = live;
  return connected !== null && !seat.bot && !seat.left && ![...seatsHere(live), ...connected].includes(seat.index);
}
