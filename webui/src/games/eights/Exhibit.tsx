import "./Exhibit.css";
import { PlayingCard } from "../../kit/cards/PlayingCard";
import { useTable } from "./game";

/** The cards of the ending's highlight, as a fan. */
export function Exhibit() {
  const exhibit = useTable().game.ending?.highlight?.exhibit;
  if (exhibit?.__typename !== "CrazyEightsExhibit") return null;
  return (
    <div className="exhibit-fan">
      {exhibit.cards.map((card) => (
        <span key={card}>
          <PlayingCard card={card} />
        </span>
      ))}
    </div>
  );
}
