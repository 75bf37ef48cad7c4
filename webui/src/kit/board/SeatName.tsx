import "./SeatName.css";
import type { Seat } from "../live/game";

/** So many letters show even where there is least room. */
const alwaysShown = 4;

/** Cuts a name in two where it begins to differ from the one most like it. */
function splitAtDifference(name: string, others: string[]): [shared: string, own: string] {
  // Marks and joined emoji stay with their letter.
  const letters = name.match(/\P{M}(?:\p{M}|\u200d.)*/gu) ?? [];
  let cut = 0;
  while (cut < letters.length && others.some((other) => other.startsWith(letters.slice(0, cut + 1).join("")))) cut++;
  if (cut < alwaysShown || cut === letters.length) return [name, ""];
  if (letters[cut - 2] === " ") cut--;
  return [letters.slice(0, cut).join(""), letters.slice(cut).join("")];
}

/** A name on one line. Short of room, it gives up what it shares with another at the table before what tells it apart. */
export function SeatName({ seat, seats }: { seat: Seat; seats: Seat[] }) {
  const others = seats.filter(({ index }) => index !== seat.index).map(({ name }) => name);
  const [shared, own] = splitAtDifference(seat.name, others);
  return (
    <bdi className="seat-name">
      <span>{shared}</span>
      {own && <span>{own}</span>}
    </bdi>
  );
}
