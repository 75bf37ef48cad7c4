import { currentGuest, type Guest } from "./guest";
import { stored } from "./stored";

type Sighting = { gameId: string; commitment: string; entropyByGuest: Record<string, string> };

/** What this browser saw and sent before a game's seed was revealed. */
export type Witness = { commitment: string; entropy: string | null };

const mostGames = 300;
const sightings = stored<Sighting[]>("witness", []);

const find = (gameId: string) => sightings.get().find((sighting) => sighting.gameId === gameId);

/** Notes the commitment of a game that is not over. Only the first one seen is kept. */
export function witnessCommitment(gameId: string, commitment: string) {
  if (find(gameId)) return;
  sightings.set([...sightings.get(), { gameId, commitment, entropyByGuest: {} }].slice(-mostGames));
}

/** Notes the entropy that the server accepted from a guest. */
export function witnessEntropy(gameId: string, entropy: string, guest = currentGuest()) {
  if (!guest) return;
  const add = (old: Sighting) => ({ ...old, entropyByGuest: { ...old.entropyByGuest, [guest.key]: entropy } });
  sightings.set(sightings.get().map((sighting) => (sighting.gameId === gameId ? add(sighting) : sighting)));
}

/** Forgets a guest's entropy, and the games that no other guest here sat at. */
export function forgetWitness({ key }: Guest) {
  const without = ({ entropyByGuest: { [key]: _, ...others }, ...rest }: Sighting) => ({
    ...rest,
    entropyByGuest: others,
  });
  const anothers = (sighting: Sighting) => Object.keys(sighting.entropyByGuest).length > 0;
  sightings.set(sightings.get().map(without).filter(anothers));
}

/** Null if this browser did not see the game before its end. */
export function witnessOf(gameId: string, guest = currentGuest()): Witness | null {
  const sighting = find(gameId);
  if (!sighting) return null;
  return { commitment: sighting.commitment, entropy: sighting.entropyByGuest[guest?.key ?? ""] ?? null };
}
