import "./DeckCover.css";
import "../../games/trumps/deck/TrumpsCard.css";
import { artOf } from "../../games/trumps/deck/TrumpsCard";

/** A small fan of cards in the deck's own colours. It is as wide as --cover-width. */
export function DeckCover({ name }: { name: string }) {
  return (
    <span className="deck-cover" style={artOf(name)} aria-hidden="true">
      <span className="trumps-art" />
      <span className="trumps-art">{[...name][0]?.toUpperCase()}</span>
    </span>
  );
}
