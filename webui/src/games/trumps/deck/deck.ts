import { graphql, type ResultOf } from "../../../api/graphql";
import { cardCount } from "../../../kit/ui/words";

export const DeckFields = graphql(`
  fragment DeckFields on Deck {
    name
    cover
    hasBuiltInArt
    cardCount
    categories { name lowerWins min max tieRate }
    cards { name text picture values labels strengths }
  }
`);

export type Deck = ResultOf<typeof DeckFields>;

export const OfferFields = graphql(`
  fragment OfferFields on SavedDeck { id origin deck { name cover cardCount categories { name } } }
`);

/** A deck in a list, without its cards. */
export type Offer = ResultOf<typeof OfferFields>;

export const OffersQuery = graphql(`query Offers { decks { ...OfferFields } }`, [OfferFields]);

export const SavedDeckQuery = graphql(
  `query SavedDeck($id: ID!) { deck(id: $id) { id origin deck { ...DeckFields } } }`,
  [DeckFields],
);

export type SavedDeck = NonNullable<ResultOf<typeof SavedDeckQuery>["deck"]>;

export function sizeAndOrigin({ deck, origin }: Pick<Offer, "deck" | "origin">) {
  const origins = { BUILT_IN: t`Built in`, SERVER: t`From this server`, MINE: t`Yours`, SHARED: t`Shared with you` };
  return `${cardCount(deck.cardCount)} · ${origins[origin]}`;
}

export const deckPath = (id: string) => `/d/${encodeURIComponent(id)}`;
