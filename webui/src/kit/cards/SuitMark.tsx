import "./PlayingCard.css";
import type { Suit } from "../../api/graphql";

// Each is drawn round the origin, 20 units across.
const outlines: Record<Suit, string> = {
  SPADES:
    "M0-10C2.5-5.8 9-2.5 9 2.2c0 4.6-5.6 5.9-8 2.3.2 2.6 1 4.2 2.8 5.5h-7.6C-2 8.7-1.2 7.1-1 4.5c-2.4 3.6-8 2.3-8-2.3C-9-2.5-2.5-5.8 0-10Z",
  HEARTS: "M0 9.6C-2.6 5.2-9.5 1.2-9.5-4c0-6 7.8-7.2 9.5-1.3C1.7-11.2 9.5-10 9.5-4 9.5 1.2 2.6 5.2 0 9.6Z",
  DIAMONDS: "M0-10.5Q3.4-4.6 8.2 0 3.4 4.6 0 10.5-3.4 4.6-8.2 0-3.4-4.6 0-10.5Z",
  CLUBS:
    "M-2.9-1.8a4.6 4.6 0 1 1 5.8 0A4.6 4.6 0 1 1 .9 4c.2 2.9 1 4.7 2.9 6h-7.6c1.9-1.3 2.7-3.1 2.9-6a4.6 4.6 0 1 1-2-5.8Z",
};

type PipProps = { suit: Suit; x: number; y: number; size: number; upsideDown?: boolean };

/** A suit's sign inside a drawing. */
export function Pip({ suit, x, y, size, upsideDown }: PipProps) {
  return <path d={outlines[suit]} transform={`translate(${x} ${y}) scale(${(upsideDown ? -size : size) / 20})`} />;
}

/** A suit's sign at the size of the text, in the suit's colour on paper. */
export function SuitMark({ suit }: { suit: Suit }) {
  return (
    <svg className="suit-mark" data-suit={suit} viewBox="-11 -11 22 22" aria-hidden="true">
      <path d={outlines[suit]} />
    </svg>
  );
}
