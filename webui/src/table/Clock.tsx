import { Timer } from "lucide-react";
import { useEffect, useState } from "react";
import { useLive } from "../game/live";
import { count } from "../ui/words";

const hurryAt = 10;

function face(seconds: number) {
  if (seconds >= 3600) return `${Math.round(seconds / 3600)} h`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Counts down to a deadline by the server's clock. */
export function Clock({ deadline, mine }: { deadline: string; mine: boolean }) {
  const { skew, latest } = useLive();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const tick = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(tick);
  }, []);

  const left = Math.min(latest.turnSeconds, Math.max(0, Math.ceil((Date.parse(deadline) - skew - now) / 1000)));
  const hurry = left <= hurryAt;
  return (
    <>
      <span
        className="badge"
        data-tone={hurry ? "alarm" : "gold"}
        role="timer"
        aria-label={`${count(left, "second")} left`}
      >
        <Timer />
        {face(left)}
      </span>
      <span className="visually-hidden" aria-live="assertive">
        {mine && hurry && "Your time is nearly up."}
      </span>
    </>
  );
}
