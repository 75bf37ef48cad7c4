import { randomHex } from "./random";
import { stored, useStored } from "./stored";

export type Guest = {
  token: string;
  name: string;
  /** Tells this browser's guests apart without repeating their tokens. */
  key: string;
};

export const defaultName = "Player";

const lastingGuest = stored<Guest | null>("guest", null);
const tabGuest = stored<Guest | null>("guest", null, sessionStorage);

export const currentGuest = () => tabGuest.get() ?? lastingGuest.get();

export function useGuest(): Guest | null {
  const lasting = useStored(lastingGuest);
  return useStored(tabGuest) ?? lasting;
}

/** The browser's lasting guest, while this tab plays as someone else. */
export function useGuestSetAside(): Guest | null {
  const lasting = useStored(lastingGuest);
  return useStored(tabGuest) && lasting;
}

export const newGuest = (token: string, name: string): Guest => ({ token, name, key: randomHex() });

/** Replaces the guest that this tab uses. */
export const keepGuest = (guest: Guest) => (tabGuest.get() ? tabGuest : lastingGuest).set(guest);

/** Gives this tab a guest of its own, or with null returns it to the lasting one. */
export const setTabGuest = tabGuest.set;

export function authorization(guest: Guest | null): Record<string, string> {
  return guest ? { Authorization: `Bearer ${guest.token}` } : {};
}

/** The name to offer in a form: the one last typed, if any was. */
export function typedName(): string {
  const name = currentGuest()?.name ?? "";
  return name === defaultName ? "" : name;
}
