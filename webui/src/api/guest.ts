import { useMemo } from "react";
import { changeCookie } from "./cookie";
import { randomHex } from "./random";
import { erase, stored, useStored } from "./stored";

export type Guest = {
  token: string;
  name: string;
  /** Tells this browser's guests apart without repeating their tokens. */
  key: string;
  /** The key of the player's first guest, if this one was made because the server did not know that. */
  replaces?: string;
};

export const defaultName = () => t({ message: "Player", context: "the name of someone who has typed none" });

/** A guest keeps the name that they were given, which was in English unless it is in this language. */
export const isDefaultName = (name: string) => name === "Player" || name === defaultName();

// Before the values below listen, so that no screen sees another tab's change that is not for this one.
addEventListener("storage", followOtherTabs);
addEventListener("pageshow", followOtherTabs);

/** Every guest that this browser has been, oldest first. Only signing out removes one. */
const everyGuest = stored<Guest[]>("guests", []);
const lastingGuest = stored<Guest | null>("guest", null);
const tabGuest = stored<Guest | null>("guest", null, "sessionStorage");
/** How the latest tokens that were signed out began, for tabs that were asleep or closed. */
const gone = stored<string[]>("gone", []);
/** How often this tab's player has been signed out. */
export const departures = stored("departures", 0, "sessionStorage");

export const markOf = (guest: Guest) => guest.token.slice(0, 8);
const isGone = (guest: Guest | null) => guest !== null && gone.get().includes(markOf(guest));
const playerOf = (guest: Guest) => guest.replaces ?? guest.key;

export const allGuests = everyGuest.get;
export const currentGuest = () => tabGuest.get() ?? lastingGuest.get();

let playing = currentGuest();
for (const guest of [lastingGuest, tabGuest]) {
  guest.subscribe(() => {
    playing = currentGuest();
  });
}

/** A tab keeps its player when another tab switches, and keeps nothing of one who was signed out. */
function followOtherTabs() {
  const present = currentGuest();
  if (isGone(playing)) {
    const count = departures.get();
    erase("sessionStorage", () => true);
    tabGuest.set(null);
    departures.set(count + 1);
  } else if (playing && present && present.token !== playing.token && playerOf(present) !== playerOf(playing)) {
    tabGuest.set(playing);
  }
}

function enrol(guest: Guest) {
  const all = everyGuest.get();
  const known = all.some(({ token }) => token === guest.token);
  everyGuest.set(known ? all.map((old) => (old.token === guest.token ? guest : old)) : [...all, guest]);
}

followOtherTabs();
// What the first release stored is in no list yet.
for (const guest of [lastingGuest.get(), tabGuest.get()]) if (guest) enrol(guest);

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

/** The guests that one player has had, oldest first. */
export const guestsOf = (player: Guest) => everyGuest.get().filter((guest) => playerOf(guest) === playerOf(player));

/** As many as the cookie holds. */
const mostInCookie = 111;

/** Copies the browser's tokens into its cookie, with that of a new tab's player last. Returns all that it holds. */
export function backUpGuests() {
  const lasting = lastingGuest.get();
  const guests = [...allGuests(), ...(lasting ? [lasting] : [])];
  return changeCookie({ add: guests.slice(-mostInCookie).map(({ token }) => token) });
}

export function addGuest(token: string, name: string, replaced?: Guest | null): Guest {
  const guest = { token, name, key: randomHex(), ...(replaced && { replaces: playerOf(replaced) }) };
  enrol(guest);
  return guest;
}

export function newGuest(token: string, name: string, replaced?: Guest | null): Guest {
  const guest = addGuest(token, name, replaced);
  backUpGuests();
  return guest;
}

/** Notes a guest's new name wherever the browser still has them. */
export function noteName({ token }: Guest, name: string) {
  const renamed = (guest: Guest) => (guest.token === token ? { ...guest, name } : guest);
  everyGuest.set(allGuests().map(renamed));
  for (const place of [lastingGuest, tabGuest]) {
    const guest = place.get();
    if (guest?.token === token) place.set(renamed(guest));
  }
}

/** Takes a guest from every tab. */
export function removeGuest(guest: Guest) {
  const before = playing;
  gone.set([...gone.get(), markOf(guest)].slice(-100));
  everyGuest.set(allGuests().filter(({ token }) => token !== guest.token));
  if (lastingGuest.get()?.token === guest.token) lastingGuest.set(null);
  playing = before;
  followOtherTabs();
}

/** Changes the guest that this tab uses, in all tabs that use the same. */
export function keepGuest(guest: Guest) {
  enrol(guest);
  (tabGuest.get() ? tabGuest : lastingGuest).set(guest);
}

/** Changes the guest of this tab alone. */
export const playAs = (guest: Guest) => tabGuest.set(guest.token === lastingGuest.get()?.token ? null : guest);

/** Changes the guest of this tab and of those that open later. */
export function switchTo(guest: Guest) {
  lastingGuest.set(guest);
  tabGuest.set(null);
  backUpGuests();
}

export const playsAsAnother = () => tabGuest.get() !== null;

/** The name to offer in a form: the one last typed, if any was. */
export function typedName(): string {
  const name = currentGuest()?.name ?? "";
  return isDefaultName(name) ? "" : name;
}
