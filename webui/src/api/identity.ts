import { changeCookie } from "./cookie";
import { codeOf, isSignedOut } from "./errors";
import { graphql } from "./graphql";
import {
  addGuest,
  allGuests,
  backUpGuests,
  currentGuest,
  defaultName,
  type Guest,
  guestsOf,
  keepGuest,
  newGuest,
  noteName,
  playsAsAnother,
} from "./guest";
import { clientOf, dataOf } from "./request";

const CreateGuest = graphql(`mutation CreateGuest($name: String!) { createGuest(name: $name) { token } }`);
const GuestGames = graphql(`query GuestGames { me { games { id } } }`);
export const Who = graphql(`query Who { me { id name } }`);

export const isUnknown = (error: unknown) => codeOf(error) === "UNAUTHENTICATED" && !isSignedOut(error);

/** Takes in the guests whom only the cookie has, and says whether that went well. One who is not known stays there. */
async function restore(): Promise<boolean> {
  const erased = allGuests().length === 0;
  const held = await backUpGuests();
  if (!held) return false;
  const here = (token: string) => allGuests().find((guest) => guest.token === token);
  const ask = async (token: string) => ({ token, ...(await clientOf({ token }).query(Who, {})) });
  const answers = await Promise.all(held.filter((token) => !here(token)).map(ask));
  const drop = answers.filter(({ error }) => isSignedOut(error)).map(({ token }) => token);
  if (drop.length > 0) changeCookie({ drop });
  const last = answers
    .flatMap(({ token, data }) => (data?.me ? (here(token) ?? addGuest(token, data.me.name)) : []))
    .at(-1);
  if (erased && last && !currentGuest()) keepGuest(last);
  return answers.every(({ error }) => !error || codeOf(error) === "UNAUTHENTICATED");
}

let restoring: Promise<void> | null = null;

/** Settles once the browser has the players of its cookie back. After a failure, the next call tries again. */
export function restoreGuests(): Promise<void> {
  restoring ??= restore().then((done) => {
    if (!done) restoring = null;
  });
  return restoring;
}

/** Learns of what another device did to this tab's player: a new name, or signing this one out. */
export async function refreshGuest() {
  const guest = currentGuest();
  const name = guest && (await clientOf(guest).query(Who, {})).data?.me?.name;
  if (name && name !== guest.name && currentGuest()?.name === guest.name) noteName(guest, name);
}

export async function createGuest(name: string, replaced?: Guest | null): Promise<Guest> {
  const { createGuest } = await dataOf(clientOf(null).mutation(CreateGuest, { name }));
  return newGuest(createGuest.token, name, replaced);
}

/** A guest's unfinished games, or null if the server does not know the guest. */
async function gamesOf(guest: Guest) {
  const result = await clientOf(guest).query(GuestGames, {});
  if (result.error && !isUnknown(result.error)) throw result.error;
  return result.data?.me?.games ?? null;
}

async function firstKnown(guests: Guest[]): Promise<Guest | null> {
  for (const guest of guests) if (await gamesOf(guest)) return guest;
  return null;
}

async function renew() {
  if (!currentGuest()) await restoreGuests();
  const old = currentGuest();
  // The present one comes first, since the refusal may have been of one that it has replaced since.
  const known = old && (await firstKnown([old, ...guestsOf(old).filter(({ token }) => token !== old.token)]));
  const guest = known ?? (await createGuest(old?.name ?? defaultName(), old));
  // Another tab may have done the same meanwhile, and sat down with its guest.
  if (currentGuest()?.token === old?.token) keepGuest(guest);
}

let renewal: Promise<void> | null = null;

/** Gives this tab a guest whom the server knows: one that the player has had if possible, and else a new one. */
export function renewGuest(): Promise<void> {
  renewal ??= renew().finally(() => {
    renewal = null;
  });
  return renewal;
}

/** Returns to an earlier guest whom the server knows again, unless the one that replaced it sits at a table. */
export async function reclaimGuest() {
  const present = currentGuest();
  if (!present?.replaces || playsAsAnother()) return;
  const guests = guestsOf(present);
  const place = guests.findIndex(({ token }) => token === present.token);
  const earlier = await firstKnown(guests.slice(0, place));
  if (earlier && !(await gamesOf(present))?.length && currentGuest()?.token === present.token) keepGuest(earlier);
}
