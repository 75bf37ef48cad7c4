import type { BotLevel, GameKind, NewGame } from "../../api/graphql";
import { stored, useStored } from "../../api/stored";

/** What the host chooses. Options of the other kind of game are ignored by the server. */
export type Setup = {
  seats: number;
  bots: number;
  level: BotLevel;
  turnSeconds: number;
  targetScore: number;
  stackTwos: boolean;
  deckId: string | null;
  winnerChooses: boolean;
  roundLimit: number;
};

/** The set-up pages. That of Top Trumps takes ?deck=ID. */
export const setupPaths: Record<GameKind, string> = {
  CRAZY_EIGHTS: "/new/crazy-eights",
  TOP_TRUMPS: "/new/top-trumps",
};

export const fullGameRounds = 2000;

const defaults = (kind: GameKind): Setup => ({
  seats: kind === "CRAZY_EIGHTS" ? 4 : 5,
  bots: 0,
  level: "MEDIUM",
  turnSeconds: 60,
  targetScore: 100,
  stackTwos: false,
  deckId: null,
  winnerChooses: false,
  roundLimit: fullGameRounds,
});

type Setups = Partial<Record<GameKind, Partial<Setup>>>;

/** A tab starts from the last set-up that was chosen in any, and from then on has its own. */
const lastChosen = stored<Setups>("setup", {});
const thisTab = stored("setup", lastChosen.get(), "sessionStorage");

export const useSetup = (kind: GameKind): Setup => ({ ...defaults(kind), ...useStored(thisTab)[kind] });

export function rememberSetup(kind: GameKind, change: Partial<Setup>) {
  const chosen = { [kind]: { ...thisTab.get()[kind], ...change } };
  for (const setups of [thisTab, lastChosen]) setups.set({ ...setups.get(), ...chosen });
}

export const onlyBots = ({ seats, bots }: Setup) => bots === seats - 1;

/** The change that gives every other seat to a bot. */
export const againstBots = (seats: number) => ({ seats, bots: seats - 1 });

/** The change that leaves seats for friends, if none are left. */
export const withFriends = (setup: Setup) => (onlyBots(setup) ? { bots: 0 } : {});

export function newGameOf(kind: GameKind, { bots: _bots, level: _level, ...options }: Setup): NewGame {
  return { kind, ...options };
}
