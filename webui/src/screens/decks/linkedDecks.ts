import { stored, useStored } from "../../api/stored";
import type { Offer } from "../../games/trumps/deck/deck";

const mostKept = 6;

type Linked = { id: string; deck: { name: string; cover: string | null; cardCount: number } };

/** Other people's decks that were opened here by their links. The server lists none of them. */
const linkedDecks = stored<Linked[]>("linkedDecks", []);

export const useLinkedDecks = (): Offer[] =>
  useStored(linkedDecks).map(({ id, deck: { name, cover, cardCount } }) => ({
    id,
    origin: "SHARED",
    deck: { title: name, cover, cardCount, categories: [] },
  }));

export function noteLinked({ id, origin, deck: { title, cover, cardCount } }: Offer) {
  if (origin !== "SHARED") return;
  const offer = { id, deck: { name: title, cover, cardCount } };
  // One that is there already keeps its place.
  const byId = new Map([...linkedDecks.get(), offer].map((each) => [each.id, each]));
  linkedDecks.set([...byId.values()].slice(-mostKept));
}

export const forgetLinked = (id: string | null) => linkedDecks.set(linkedDecks.get().filter((each) => each.id !== id));
