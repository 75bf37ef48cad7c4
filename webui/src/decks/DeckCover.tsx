import "./DeckCover.css";
import "../cards/TrumpsCard.css";
import { artOf } from "../cards/TrumpsCard";

/** A small fan of cards in the deck's own colours. It is as wide as --cover-width. */
export function DeckCover({ name }: { name: string }) {
  return (
    <span className="deck-cover" style={artOf(name)} aria-hidden="true">
      <span className="trumps-art" />
      <span className="trumps-art">{[...name][0]?.toUpperCase()}</span>
    </span>
  );
}
