import "./DeckPicker.css";
import { Check, Eye, Plus } from "lucide-react";
import { useEffect, useId, useState } from "react";
import { useQuery } from "urql";
import { explain } from "../../api/errors";
import { graphql } from "../../api/graphql";
import { lazyLoad } from "../../api/lazyLoad";
import { type Offer, OfferFields, sizeAndOrigin } from "../../games/trumps/deck/deck";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { Notice } from "../../kit/ui/Notice";
import { DeckCover } from "./DeckCover";
import { forgetLinked, noteLinked, useLinkedDecks } from "./linkedDecks";
import { Studio } from "./loadStudio";
import { useRoomDecks } from "./useRoomDecks";

const DeckPeek = lazyLoad(async () => (await import("../../games/trumps/deck/DeckBrowser")).DeckPeek);

// A deck that came by a link is not among those on offer.
const ChoicesQuery = graphql(
  `query DeckChoices($id: ID!, $chosen: Boolean!) {
    decks { ...OfferFields }
    deck(id: $id) @include(if: $chosen) { ...OfferFields }
  }`,
  [OfferFields],
);

type OptionProps = { offer: Offer; group: string; checked: boolean; onChoose: () => void };

function DeckOption({ offer, group, checked, onChoose }: OptionProps) {
  return (
    <label className="deck-option">
      <input type="radio" name={group} checked={checked} onChange={onChoose} />
      <DeckCover deck={offer.deck} />
      <span>
        <b>{offer.deck.title}</b> <small className="soft">{sizeAndOrigin(offer)}</small>
      </span>
      {checked && <Check />}
    </label>
  );
}

const tooSmall = ({ title: name, cardCount }: Offer["deck"], seats: number) =>
  t`${name} has only ${cardCount} cards, too few for ${seats} players. Choose fewer players or another deck.`;

type Props = { value: string | null; seats: number; roomId?: string; onChange: (deckId: string | null) => void };

/** Chooses the deck of a new game; null is the server's default. */
export function DeckPicker({ value, seats, roomId, onChange }: Props) {
  const group = useId();
  const [open, setOpen] = useState<"maker" | "cards" | null>(null);
  const [{ data, error, fetching, operation }] = useQuery({
    query: ChoicesQuery,
    variables: { id: value ?? "", chosen: value !== null },
  });

  const removed = !fetching && !error && data?.deck === null && operation?.variables.id === value;
  const [replaced, setReplaced] = useState(false);
  useEffect(() => {
    if (!removed) return;
    forgetLinked(value);
    setReplaced(true);
    onChange(null);
  }, [removed, value, onChange]);

  const fetched = data?.deck;
  useEffect(() => void (fetched && noteLinked(fetched)), [fetched]);
  const linked = useLinkedDecks().filter(({ id }) => !data?.decks.some((offer) => offer.id === id));
  const offers = useRoomDecks(data ? [...data.decks, ...linked] : [], roomId);
  const chosen = offers.find((offer) => offer.id === value) ?? offers[0];
  const close = () => setOpen(null);

  function keep(id: string) {
    onChange(id);
    close();
  }

  return (
    <fieldset className="field deck-picker">
      <legend className="field-label">{t`Deck`}</legend>
      <Notice tone="danger">{error && explain(error)}</Notice>
      <div className="deck-options">
        {offers.map((offer) => (
          <DeckOption
            key={offer.id}
            offer={offer}
            group={group}
            checked={offer === chosen}
            onChoose={() => onChange(offer.id)}
          />
        ))}
      </div>
      <div role="status">
        <Notice tone="warning">
          {replaced &&
            value === null &&
            chosen &&
            t`The deck that you chose has been removed, so ${chosen.deck.title} is chosen in its place.`}
        </Notice>
        <Notice tone="warning">{chosen && chosen.deck.cardCount < seats && tooSmall(chosen.deck, seats)}</Notice>
      </div>
      <div className="row">
        <Button disabled={!chosen} onClick={() => setOpen("cards")}>
          <Eye /> {t`See the cards`}
        </Button>
        <Button onClick={() => setOpen("maker")}>
          <Plus /> {t`Add a deck`}
        </Button>
      </div>
      {open && (
        <Dialog title={open === "maker" ? t`Add a deck` : (chosen?.deck.title ?? "")} onClose={close} wide>
          {open === "cards" && chosen && <DeckPeek id={chosen.id} />}
          {open === "maker" && <Studio onKept={keep} />}
        </Dialog>
      )}
    </fieldset>
  );
}
