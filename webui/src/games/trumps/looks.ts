import { createContext, useEffect, useMemo } from "react";
import { graphql } from "../../api/graphql";
import { useAnswer } from "../../api/server";
import { usePictures } from "./deck/pictures";
import type { TrumpsFace } from "./deck/TrumpsCard";

const LooksQuery = graphql(`
  query DeckLooks($id: ID!) {
    game(id: $id) { rules { __typename ... on TopTrumpsRules { deck { cards { name values text picture } } } } }
  }
`);

type Known = Pick<TrumpsFace, "name" | "values">;
type Look = Pick<TrumpsFace, "text" | "picture">;
type Dress = <Card extends Known>(card: Card) => Card & Look;

/** A device that is passed round makes its board anew for every turn. */
let last: { id: string; redactions: number; cards: (Known & Look)[] } | undefined;

/** Names may repeat. */
const keyOf = ({ name, values }: Known) => JSON.stringify([name, values]);

/** Gives a card of the table its picture and its line of text. */
export const Looks = createContext<Dress>((card) => card);

/**
 * Fetches the deck's pictures and texts once, so that no update carries them, and again for the board that follows a
 * redaction. Until then, cards are left as they are.
 */
export function useDeckLooks(id: string, redactions: number): Dress {
  const known = last?.id === id && last.redactions === redactions ? last.cards : undefined;
  const rules = useAnswer(LooksQuery, { id }, Boolean(known)).data?.game?.rules;
  const cards = known ?? (rules && "deck" in rules ? rules.deck.cards : undefined);
  useEffect(() => {
    if (cards) last = { id, redactions, cards };
  }, [id, redactions, cards]);
  usePictures(cards ?? []);
  return useMemo(() => {
    const looks = new Map(cards?.map((card) => [keyOf(card), card]));
    return (card) => ({ ...looks.get(keyOf(card)), ...card });
  }, [cards]);
}
