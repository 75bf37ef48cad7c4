import { useQuery } from "urql";
import { graphql } from "../../api/graphql";
import { type Offer, OfferFields } from "../../games/trumps/deck/deck";

const RoomOffers = graphql(`query RoomOffers($id: ID!) { room(id: $id) { decks { ...OfferFields } } }`, [OfferFields]);

/** Adds the decks of the room that a game is being set up for. The first on offer is the default, and stays first. */
export function useRoomDecks(offers: Offer[], id?: string): Offer[] {
  const [{ data }] = useQuery({ query: RoomOffers, variables: { id: id ?? "" }, pause: !id });
  const all = [...offers.slice(0, 1), ...(offers.length > 0 ? (data?.room?.decks ?? []) : []), ...offers];
  return all.filter((offer, i) => all.findIndex(({ id }) => id === offer.id) === i);
}
