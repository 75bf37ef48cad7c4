import { Pause, Timer } from "lucide-react";
import { useEffect, useState } from "react";
import type { Live } from "../live/live";

const hurryAt = 10;

/** When a seat's time starts and runs out, by this browser's clock. Null unless it is on the clock. */
export function clockOf({ latest, skew, lost }: Live, seat: number | null) {
  const { deadline, turn, turnSeconds, seats } = latest;
  // A stand-in's deadline is only when the bot will move.
  if (!deadline || lost || turn === null || turn !== seat || seats[turn]?.standIn) return null;
  const ends = Date.parse(deadline) - skew;
  return { starts: ends - turnSeconds * 1000, ends };
}

function face(seconds: number) {
  if (seconds >= 3600) return t`${Math.round(seconds / 3600)} h`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Less of a wait than this is only the error in the clocks' skew. */
const noticeableWait = 500;

/** Counts down. Until it starts, as after a scoring, it shows the whole turn and stands still. */
export function Clock({ starts, ends, mine }: { starts: number; ends: number; mine: boolean }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const tick = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(tick);
  }, []);

  const waiting = starts - now > noticeableWait;
  const left = Math.max(0, Math.ceil((ends - Math.max(starts, now)) / 1000));
  const time = waiting
    ? plural(left, { one: "# second left, not yet running", other: "# seconds left, not yet running" })
    : plural(left, { one: "# second left", other: "# seconds left" });
  const hurry = !waiting && left <= hurryAt;
  return (
    <>
      <span className="badge" data-tone={hurry ? "alarm" : "gold"} role="timer" aria-label={time}>
        {waiting ? <Pause fill="currentColor" strokeWidth={0} /> : <Timer />}
        {face(left)}
      </span>
      <span className="visually-hidden" aria-live="assertive">
        {mine && hurry && t`Your time is nearly up.`}
      </span>
    </>
  );
}
