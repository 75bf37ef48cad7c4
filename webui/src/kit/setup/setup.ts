import type { BotLevel, GameKind, NewGame } from "../../api/graphql";
import { stored, useStored } from "../../api/stored";
import { slugOf } from "../games";
import { useOutline } from "./kinds";
import { defaultsOf, type Rules, usualTurnSeconds } from "./rules";

/** What the host chooses. */
export type Setup = Rules & { bots: number; level: BotLevel };

/** A game's set-up page. That of a game with a deck takes ?deck=ID, and ?room=ID opens the table in a room. */
export const setupPath = (kind: GameKind) => `/new/${slugOf(kind)}`;

/** Opens a set-up page with pass and play switched on. */
export const passAndPlayParameter = "pass-and-play";

type Setups = Partial<Record<GameKind, Partial<Setup>>>;

/** A tab starts from the last set-up that was chosen in any, and from then on has its own. */
const lastChosen = stored<Setups>("setup", {});
const thisTab = stored("setup", lastChosen.get(), "sessionStorage");

const usual = { bots: 0, level: "MEDIUM" as BotLevel, turnSeconds: usualTurnSeconds, deckId: null };

/** What was chosen. It is enough to open a table with, since the server has defaults for the rest. */
export const useChosen = (kind: GameKind) => ({ ...usual, ...useStored(thisTab)[kind] });

/** What was chosen and the game's defaults; undefined until the server has told those. */
export function useSetup(kind: GameKind): Setup | undefined {
  const chosen = useChosen(kind);
  const told = useOutline(kind);
  if (!told) return;
  const seats = chosen.seats ?? told.defaultSeats;
  return { ...defaultsOf(told), ...chosen, seats, bots: Math.min(chosen.bots, seats - 1) };
}

export function rememberSetup(kind: GameKind, change: Partial<Setup>) {
  const chosen = { [kind]: { ...thisTab.get()[kind], ...change } };
  for (const setups of [thisTab, lastChosen]) setups.set({ ...setups.get(), ...chosen });
}

export const onlyBots = ({ seats, bots }: Setup) => bots === seats - 1;

/** The change that gives every other seat to a bot, however many there are. */
export const againstBots = { bots: Number.MAX_SAFE_INTEGER };

/** The change that leaves seats for friends, unless some are known to be left. */
export const withFriends = (setup?: Setup) => (setup && !onlyBots(setup) ? {} : { bots: 0 });

export function newGameOf(kind: GameKind, { bots: _bots, level: _level, ...options }: Partial<Setup>): NewGame {
  return { kind, ...options };
}
