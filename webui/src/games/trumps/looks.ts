import { i18n } from "@lingui/core";
import { createContext, useEffect, useMemo } from "react";
import { graphql } from "../../api/graphql";
import { useAnswer } from "../../api/server";
import { usePictures } from "./deck/pictures";
import type { TrumpsFace } from "./deck/TrumpsCard";

const LooksQuery = graphql(`
  query DeckLooks($id: ID!) {
    game(id: $id) { rules { __typename ... on TopTrumpsRules { deck { cards { title values text picture } } } } }
  }
`);

type Known = Pick<TrumpsFace, "title" | "values">;
type Look = Pick<TrumpsFace, "text" | "picture">;
type Dress = <Card extends Known>(card: Card) => Card & Look;

/** A device that is passed round makes its board anew for every turn. */
let last: { edition: string; cards: (Known & Look)[] } | undefined;

/** Titles may repeat. */
const keyOf = ({ title, values }: Known) => JSON.stringify([title, values]);

/** Gives a card of the table its picture and its line of text. */
export const Looks = createContext<Dress>((card) => card);

/**
 * Fetches the deck's pictures and texts once, so that no update carries them, and again for the board that follows a
 * redaction. Until then, cards are left as they are.
 */
export function useDeckLooks(id: string, redactions: number): Dress {
  const edition = `${id} ${redactions} ${i18n.locale}`;
  const known = last?.edition === edition ? last.cards : undefined;
  const rules = useAnswer(LooksQuery, { id }, Boolean(known)).data?.game?.rules;
  const cards = known ?? (rules && "deck" in rules ? rules.deck.cards : undefined);
  useEffect(() => {
    if (cards) last = { edition, cards };
  }, [edition, cards]);
  usePictures(cards ?? []);
  return useMemo(() => {
    const looks = new Map(cards?.map((card) => [keyOf(card), card]));
    return (card) => ({ ...looks.get(keyOf(card)), ...card });
  }, [cards]);
}
