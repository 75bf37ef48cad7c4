import "./PlayingCard.css";
import type { ReactNode } from "react";
import type { Suit } from "../../api/graphql";
import { Court } from "./Court";
import { cardName, indexOf } from "./names";
import { rankOf, suitOf } from "./notation";
import { Pip } from "./SuitMark";

// The heights of the pips in the two outer columns and in the middle one.
const layouts: Record<string, { outer: number[]; middle: number[] }> = {
  2: { outer: [], middle: [36, 104] },
  3: { outer: [], middle: [32, 70, 108] },
  4: { outer: [36, 104], middle: [] },
  5: { outer: [36, 104], middle: [70] },
  6: { outer: [32, 70, 108], middle: [] },
  7: { outer: [32, 70, 108], middle: [51] },
  8: { outer: [32, 70, 108], middle: [51, 89] },
  9: { outer: [26, 53, 87, 114], middle: [70] },
  10: { outer: [26, 56, 84, 114], middle: [41, 99] },
};

function Centre({ rank, suit }: { rank: string; suit: Suit }) {
  if (rank === "A") return <Pip suit={suit} x={50} y={70} size={46} />;
  const layout = layouts[rank];
  if (!layout) return <Court rank={rank} suit={suit} />;
  const column = (x: number, heights: number[]) =>
    heights.map((y) => <Pip key={`${x} ${y}`} suit={suit} x={x} y={y} size={17} upsideDown={y > 70} />);
  return [column(40, layout.outer), column(50, layout.middle), column(60, layout.outer)];
}

function Corner({ index, suit }: { index: string; suit: Suit }) {
  return (
    <>
      <text x="15.5" y="31" textLength={index === "10" ? 25 : undefined} lengthAdjust="spacingAndGlyphs">
        {index}
      </text>
      <Pip suit={suit} x={15.5} y={47} size={20} />
    </>
  );
}

/** A card in the rules' notation, such as 10H. It is as wide as --card-width. children are drawn over its 100 by 140. */
export function PlayingCard({ card, children }: { card: string; children?: ReactNode }) {
  const rank = rankOf(card);
  const index = indexOf(card);
  const suit = suitOf(card);
  return (
    <svg className="playing-card" data-suit={suit} viewBox="0 0 100 140" role="img" aria-label={cardName(card)}>
      {rank !== "A" && <rect className="card-panel" x="29" y="11" width="42" height="118" rx="4" />}
      <Centre rank={rank} suit={suit} />
      <Corner index={index} suit={suit} />
      <g transform="rotate(180 50 70)">
        <Corner index={index} suit={suit} />
      </g>
      {children}
    </svg>
  );
}

export function CardBack() {
  return <span className="playing-card card-back" />;
}
