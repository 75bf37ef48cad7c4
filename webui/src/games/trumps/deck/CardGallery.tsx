import "./CardGallery.css";
import { useState } from "react";
import { Button } from "../../../kit/ui/Button";
import { Field } from "../../../kit/ui/fields";
import { ArtCredit } from "./ArtCredit";
import type { Deck } from "./deck";
import { usePictures } from "./pictures";
import { plain } from "./plain";
import { TrumpsCard } from "./TrumpsCard";

const pageSize = 60;

/** A deck's cards, to search and to rank by a category. */
export function CardGallery({ deck }: { deck: Deck }) {
  const [search, setSearch] = useState("");
  const [rankedBy, setRankedBy] = useState("");
  const [shown, setShown] = useState(pageSize);
  usePictures(deck.cards);

  const category = deck.categories.findIndex(({ name }) => name === rankedBy);
  const cards = deck.cards
    .map((card, index) => ({ card, index, strength: card.strengths[category] ?? 0 }))
    .filter(({ card }) => plain(card.title).includes(plain(search)))
    .sort((a, b) => b.strength - a.strength);

  return (
    <div className="stack">
      <div className="gallery-tools">
        <Field label={t`Find a card`} type="search" value={search} onChange={(e) => setSearch(e.target.value)} />
        <Field
          as="select"
          label={t({ message: "Order", comment: "How cards are sorted." })}
          value={rankedBy}
          onChange={(e) => setRankedBy(e.target.value)}
        >
          <option value="">{t`As in the deck`}</option>
          {deck.categories.map(({ name, title }) => (
            <option key={name} value={name}>{t`Best ${{ category: title }} first`}</option>
          ))}
        </Field>
      </div>
      <p role="status" className={search ? "soft" : "visually-hidden"}>
        {search && plural(cards.length, { one: "Found # card.", other: "Found # cards." })}
      </p>
      <ul className="gallery plain-list" aria-label={t`Cards`}>
        {cards.slice(0, shown).map(({ card, index }) => (
          <li key={index}>
            <TrumpsCard card={card} categories={deck.categories} marked={rankedBy} />
          </li>
        ))}
      </ul>
      {cards.length > shown && (
        <Button onClick={() => setShown(shown + pageSize)}>{t`Show more (${cards.length - shown} left)`}</Button>
      )}
      {deck.hasBuiltInArt && <ArtCredit />}
    </div>
  );
}
