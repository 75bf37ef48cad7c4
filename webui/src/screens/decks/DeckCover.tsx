import "./DeckCover.css";
import "../../games/trumps/deck/TrumpsCard.css";
import { Picture } from "../../games/trumps/deck/Picture";
import { usePictures } from "../../games/trumps/deck/pictures";
import { artOf } from "../../games/trumps/deck/TrumpsCard";

/** A small fan of cards in the deck's own colours. It is as wide as --cover-width. */
export function DeckCover({ deck: { title, cover } }: { deck: { title: string; cover: string | null } }) {
  usePictures([{ picture: cover }]);
  return (
    <span className="deck-cover" style={artOf(title)} aria-hidden="true">
      <span className="trumps-art" />
      <span className="trumps-art">
        <Picture id={cover} name={title.toUpperCase()} />
      </span>
    </span>
  );
}
