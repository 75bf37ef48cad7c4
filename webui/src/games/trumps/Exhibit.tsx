import "./Exhibit.css";
import { artOf } from "./deck/TrumpsCard";
import { useTable } from "./game";

/** The card of the ending's highlight, with the value that it won by. */
export function Exhibit() {
  const exhibit = useTable().game.ending?.highlight?.exhibit;
  if (exhibit?.__typename !== "TopTrumpsExhibit") return null;
  const { card, category, value } = exhibit;
  return (
    <div className="trumps-card exhibit-card" style={artOf(card.name)}>
      <bdi className="trumps-art">{card.name}</bdi> <bdi>{category}</bdi> <b>{value}</b>
    </div>
  );
}
