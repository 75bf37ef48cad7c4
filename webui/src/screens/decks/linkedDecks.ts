import { stored } from "../../api/stored";
import type { Offer } from "../../games/trumps/deck/deck";

const mostKept = 6;

/** Other people's decks that were opened here by their links. The server lists none of them. */
export const linkedDecks = stored<Offer[]>("linkedDecks", []);

export function noteLinked({ id, origin, deck: { name, cover, cardCount, categories } }: Offer) {
  if (origin !== "SHARED") return;
  const offer = { id, origin, deck: { name, cover, cardCount, categories } };
  // One that is there already keeps its place.
  const byId = new Map([...linkedDecks.get(), offer].map((each) => [each.id, each]));
  linkedDecks.set([...byId.values()].slice(-mostKept));
}

export const forgetLinked = (id: string | null) => linkedDecks.set(linkedDecks.get().filter((each) => each.id !== id));
