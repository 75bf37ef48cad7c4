import { useMemo } from "react";
import { randomHex } from "./random";
import { stored, useStored } from "./stored";

export type Guest = {
  token: string;
  name: string;
  /** Tells this browser's guests apart without repeating their tokens. */
  key: string;
  /** The key of the player's first guest, if this one was made because the server did not know that. */
  replaces?: string;
};

export const defaultName = "Player";

/** Every guest that this browser has been, oldest first. None is ever removed: a token has no other copy. */
const everyGuest = stored<Guest[]>("guests", []);
const lastingGuest = stored<Guest | null>("guest", null);
const tabGuest = stored<Guest | null>("guest", null, "sessionStorage");

function enrol(guest: Guest) {
  const all = everyGuest.get();
  const known = all.some(({ token }) => token === guest.token);
  everyGuest.set(known ? all.map((old) => (old.token === guest.token ? guest : old)) : [...all, guest]);
}

// What the first release stored is in no list yet.
for (const guest of [lastingGuest.get(), tabGuest.get()]) if (guest) enrol(guest);

export const currentGuest = () => tabGuest.get() ?? lastingGuest.get();

export function useGuest(): Guest | null {
  const lasting = useStored(lastingGuest);
  return useStored(tabGuest) ?? lasting;
}

/** The browser's guests that this tab does not play as. */
export function useOtherGuests(): Guest[] {
  const all = useStored(everyGuest);
  const token = useGuest()?.token;
  return useMemo(() => all.filter((guest) => guest.token !== token), [all, token]);
}

const playerOf = (guest: Guest) => guest.replaces ?? guest.key;

/** The guests that one player has had, oldest first. */
export const guestsOf = (player: Guest) => everyGuest.get().filter((guest) => playerOf(guest) === playerOf(player));

export function newGuest(token: string, name: string, replaced?: Guest | null): Guest {
  const guest = { token, name, key: randomHex(), ...(replaced && { replaces: playerOf(replaced) }) };
  enrol(guest);
  return guest;
}

/** Changes the guest that this tab uses, in all tabs that use the same. */
export function keepGuest(guest: Guest) {
  enrol(guest);
  (tabGuest.get() ? tabGuest : lastingGuest).set(guest);
}

/** Changes the guest of this tab alone. */
export const playAs = (guest: Guest) => tabGuest.set(guest.token === lastingGuest.get()?.token ? null : guest);

export const playsAsAnother = () => tabGuest.get() !== null;

/** The name to offer in a form: the one last typed, if any was. */
export function typedName(): string {
  const name = currentGuest()?.name ?? "";
  return name === defaultName ? "" : name;
}
