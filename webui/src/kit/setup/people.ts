import { takeName } from "../../api/client";
import { allGuests, currentGuest, defaultName, type Guest, isDefaultName, playAs } from "../../api/guest";
import { createGuest, isUnknown, restoreGuests, Who } from "../../api/identity";
import { clientOf } from "../../api/request";

const plain = (name: string) => name.trim().replace(/\s+/g, " ").normalize().toLowerCase();

const sameName = (a: string, b: string) => plain(a) === plain(b);

/** The names of this device's players, the latest first, but for those that are taken. */
export function namesHere(taken: string[]): string[] {
  const names = allGuests()
    .map(({ name }) => name)
    .reverse();
  return names.filter(
    (name, i) => ![defaultName(), ...taken, ...names.slice(0, i)].some((other) => sameName(name, other)),
  );
}

/** The player of this name on this device, who is made if there is none. */
export async function playerNamed(name: string): Promise<Guest> {
  await restoreGuests();
  const known = [...allGuests(), currentGuest()].findLast((guest) => guest && sameName(guest.name, name));
  if (!known) return createGuest(name);
  const { error } = await clientOf(known).query(Who, {});
  if (error && !isUnknown(error)) throw error;
  return error ? createGuest(known.name, known) : known;
}

/** The players of these names. The tab plays as the first, who is its own player if that has no name yet. */
export async function playersNamed(typed: string[]): Promise<Guest[]> {
  const names = typed.map((name) => name.trim());
  if (names.includes("")) throw new Error(t`everyone on this device needs a name`);
  const twice = names.find((name, i) => names.slice(0, i).some((other) => sameName(name, other)));
  if (twice) throw new Error(t`two of you are called ${twice}, so add a letter to tell them apart`);

  await restoreGuests();
  const [first = ""] = names;
  const nameless = isDefaultName(currentGuest()?.name ?? defaultName());
  if (nameless && !allGuests().some(({ name }) => sameName(name, first))) await takeName(first);
  const guests: Guest[] = [];
  for (const name of names) guests.push(await playerNamed(name));
  if (guests[0]) playAs(guests[0]);
  return guests;
}
