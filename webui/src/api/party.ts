import { allGuests, currentGuest, type Guest, useGuest, useOtherGuests } from "./guest";
import { stored, useStored } from "./stored";

/** People who pass this device round at one table. The server knows them by the label device, which is random. */
export type Party = { device: string; guests: Guest[] };

const mostGames = 200;
const parties = stored<{ gameId: string; device: string; keys: string[] }[]>("parties", []);

/** The party that a guest is one of at a table. Null if they play alone, as they do once the others are signed out. */
export function partyOf(gameId: string | null, guest = currentGuest()): Party | null {
  const kept = parties.get().find((party) => party.gameId === gameId && party.keys.includes(guest?.key ?? ""));
  const guests = kept?.keys.flatMap((key) => allGuests().find((guest) => guest.key === key) ?? []) ?? [];
  return kept && guests.length > 1 ? { device: kept.device, guests } : null;
}

/** Whether any of this device's players share it at a table. */
export const isShared = (gameId: string) => allGuests().some((guest) => partyOf(gameId, guest));

export function useParty(gameId: string) {
  useStored(parties);
  useOtherGuests();
  return partyOf(gameId, useGuest());
}

export function keepParty(gameId: string, { device, guests }: Party) {
  const others = parties.get().filter((party) => party.gameId !== gameId || party.device !== device);
  parties.set([...others, { gameId, device, keys: guests.map(({ key }) => key) }].slice(-mostGames));
}
