import "./Exhibit.css";
import { use } from "react";
import { Picture } from "./deck/Picture";
import { artOf, fitOf } from "./deck/TrumpsCard";
import { useTable } from "./game";
import { Looks } from "./looks";

/** The card of the ending's highlight, with the value that it won by. */
export function Exhibit() {
  const exhibit = useTable().game.ending?.highlight?.exhibit;
  const dress = use(Looks);
  if (exhibit?.__typename !== "TopTrumpsExhibit") return null;
  const { card, categoryTitle, value } = exhibit;
  const { title, picture, text } = dress(card);
  return (
    <div className="trumps-card exhibit-card" style={artOf(title)}>
      <span className="trumps-art">
        <Picture id={picture} name={title} /> <bdi>{title}</bdi> {text && <bdi className="trumps-text">{text}</bdi>}
      </span>{" "}
      <bdi>{categoryTitle}</bdi> <b style={fitOf(value)}>{value}</b>
    </div>
  );
}
