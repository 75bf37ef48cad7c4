import { type ReactNode, useLayoutEffect, useRef } from "react";
import { CardBack } from "../cards/PlayingCard";

// Cards travel between spots: elements marked data-spot.
const spot = (name: string) => document.querySelector(`[data-spot="${name}"]`)?.getBoundingClientRect();

export const seatSpot = (seat: number) => `seat-${seat}`;

const travel = { duration: 380, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };

export const stillnessWanted = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The transform that puts something which lies at home over another place. */
function over(place: DOMRect, home: DOMRect): Keyframe {
  const x = place.x + place.width / 2 - (home.x + home.width / 2);
  const y = place.y + place.height / 2 - (home.y + home.height / 2);
  return { translate: `${x}px ${y}px`, scale: Math.min(1.2, Math.max(0.45, place.height / home.height)) };
}

type ArrivalProps = { from: string | DOMRect | null; delay?: number; children: ReactNode };

/** Slides its card in from a spot when it first appears. */
export function Arrival({ from, delay = 0, children }: ArrivalProps) {
  const ref = useRef<HTMLSpanElement>(null);
  const first = useRef({ from, delay });

  useLayoutEffect(() => {
    const { from, delay } = first.current;
    const start = typeof from === "string" ? spot(from) : from;
    if (!ref.current || !start || stillnessWanted()) return;
    const away = { ...over(start, ref.current.getBoundingClientRect()), rotate: "-14deg", opacity: 1, offset: 0 };
    const unseen = delay ? [{ ...away, opacity: 0 }] : [];
    const animation = ref.current.animate([...unseen, away], { ...travel, delay, fill: "backwards" });
    return () => animation.cancel();
  }, []);

  return (
    <span ref={ref} className="arrival">
      {children}
    </span>
  );
}

export type Trip = { from: string; to: string; delay: number };

function Flight({ from, to, delay }: Trip) {
  const ref = useRef<HTMLSpanElement>(null);

  useLayoutEffect(() => {
    const [start, end] = [spot(from), spot(to)];
    if (!ref.current || !start || !end || stillnessWanted()) return;
    const home = ref.current.getBoundingClientRect();
    const animation = ref.current.animate(
      [
        { ...over(start, home), opacity: 1 },
        { opacity: 1, offset: 0.9 },
        { ...over(end, home), rotate: "24deg", opacity: 0 },
      ],
      { ...travel, duration: 480, delay },
    );
    return () => animation.cancel();
  }, [from, to, delay]);

  return (
    <span ref={ref} className="flight">
      <CardBack />
    </span>
  );
}

/** Face-down cards that cross the table once. Give it a new key for new trips. */
export function Flights({ trips }: { trips: Trip[] }) {
  return trips.map((trip) => <Flight key={`${trip.from} ${trip.to} ${trip.delay}`} {...trip} />);
}

const dealGap = 45;
const laps = [0, 1, 2, 3, 4];

export const dealTime = (seats: number) => laps.length * seats * dealGap;

/** Five cards to each seat in turn, which stand for a deal of any size. */
export function dealTrips(from: string, seats: number[]): Trip[] {
  return laps.flatMap((lap) =>
    seats.map((seat, i) => ({ from, to: seatSpot(seat), delay: (lap * seats.length + i) * dealGap })),
  );
}
