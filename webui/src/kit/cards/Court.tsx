import type { Suit } from "../../api/graphql";
import { Pip } from "./SuitMark";

const headwear: Record<string, string> = {
  K: "M39 33l-2-14 7 6 6-9 6 9 7-6-2 14z",
  Q: "M40 33l-2-9q6 4 12-6 6 10 12 6l-2 9q-10-3-20 0z",
  J: "M37 34q-2-11 12-11 15 0 15 8l-4 3z",
};

const hair: Record<string, string> = {
  K: "M39 32h22l2 17H37z",
  Q: "M40 31h20q6 12 6 26H34q0-14 6-26z",
  J: "M39 32h22q3 9 1 14H38q-2-5 1-14z",
};

function Bust({ rank, suit }: { rank: string; suit: Suit }) {
  return (
    <>
      <path className="court-hair" d={hair[rank]} />
      <path d="M29 70v-7q1-9 15-12h12q14 3 15 12v7z" />
      <path className="court-gold" d="M43 50h14l5 3-8 17h-8l-8-17z" />
      <path className="court-skin" d="M42 32h16v9q0 7-4 9v3l-4 4-4-4v-3q-4-2-4-9z" />
      {rank === "K" && <path className="court-hair" d="M42 42q4 3 8 1 4 2 8-1 0 11-8 15-8-4-8-15z" />}
      <path className="court-line" d="M44.5 38h3m5 0h3M48 46q2 1.2 4 0" />
      {rank === "J" && <path className="court-gold" d="M52 26q2-11 14-10-2 10-14 10z" />}
      <path className={rank === "J" ? undefined : "court-gold"} d={headwear[rank]} />
      <Pip suit={suit} x={50} y={63} size={7} />
    </>
  );
}

/** The two-headed figure on a king, a queen or a jack. */
export function Court({ rank, suit }: { rank: string; suit: Suit }) {
  return (
    <>
      <Bust rank={rank} suit={suit} />
      <g transform="rotate(180 50 70)">
        <Bust rank={rank} suit={suit} />
      </g>
    </>
  );
}
