import "./Winners.css";
import { Crown } from "lucide-react";
import { seatsHere, useLive } from "../live/live";
import { Avatar } from "./Avatar";

/** Falls over the page when the game is won here, before the player's eyes. */
export function Confetti() {
  const live = useLive();
  if (live.moment === null || !seatsHere(live).some((seat) => live.game.winners.includes(seat))) return null;
  const pieces = Array.from({ length: 36 }, (_, i) => i);
  return (
    <div className="confetti" aria-hidden="true">
      {pieces.map((i) => (
        <i key={i} style={{ "--x": (i * 37) % 100, "--lag": (i * 7) % 12, "--tint": `var(--seat-${i % 6})` }} />
      ))}
    </div>
  );
}

/** The winners, crowned in the middle of the table. The result says the same in words. */
export function Winners() {
  const { game, moment } = useLive();
  const winners = game.seats.filter(({ index }) => game.winners.includes(index));
  return (
    <div className="winners" aria-hidden="true" data-fresh={moment !== null} data-shared={winners.length > 1}>
      <Crown fill="currentColor" />
      <div className="row">
        {winners.map((seat) => (
          <Avatar key={seat.index} seat={seat} />
        ))}
      </div>
    </div>
  );
}
