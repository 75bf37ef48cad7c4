import { codeOf } from "./errors";
import { graphql } from "./graphql";
import { currentGuest, defaultName, type Guest, guestsOf, keepGuest, newGuest, playsAsAnother } from "./guest";
import { clientOf, dataOf } from "./request";

const CreateGuest = graphql(`mutation CreateGuest($name: String!) { createGuest(name: $name) { token } }`);
const GuestGames = graphql(`query GuestGames { me { games { id } } }`);

export const isUnknown = (error: unknown) => codeOf(error) === "UNAUTHENTICATED";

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
  const old = currentGuest();
  // The present one comes first, since the refusal may have been of one that it has replaced since.
  const known = old && (await firstKnown([old, ...guestsOf(old).filter(({ token }) => token !== old.token)]));
  const guest = known ?? (await createGuest(old?.name ?? defaultName, old));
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
