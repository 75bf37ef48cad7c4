import { useEffect, useState } from "react";
import { useLive } from "../../kit/live/live";

/** When a tournament's table starts. Nobody is its host. */
export function Reserved() {
  const { game, skew, venue } = useLive();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const tick = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(tick);
  }, []);
  const seconds = Math.max(0, Math.ceil((Date.parse(game.startsAt ?? "") - skew - now) / 1000)) || 0;
  const mine = game.mySeat !== null || venue?.expected;
  return (
    <section className="panel stack waiting-welcome" aria-labelledby="welcome">
      <h2 id="welcome">{mine ? t`This is your table` : t`A tournament’s table`}</h2>
      <p>
        {plural(seconds, {
          one: "The game starts when all have sat down, or in # second without them.",
          other: "The game starts when all have sat down, or in # seconds without them.",
        })}
      </p>
    </section>
  );
}
