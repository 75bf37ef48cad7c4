import { graphql, type ResultOf } from "../../../api/graphql";
import { cardCount } from "../../../kit/ui/words";

export const DeckFields = graphql(`
  fragment DeckFields on Deck {
    title
    cover
    hasBuiltInArt
    cardCount
    categories { name title lowerWins range tieRate }
    cards { title text picture values labels strengths }
  }
`);

export type Deck = ResultOf<typeof DeckFields>;

export const OfferFields = graphql(`
  fragment OfferFields on SavedDeck { id origin deck { title cover cardCount categories { title } } }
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
