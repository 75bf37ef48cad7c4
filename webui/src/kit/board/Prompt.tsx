import "./Prompt.css";
import { FastForward } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { canMove } from "../live/game";
import { useLive } from "../live/live";
import { IconButton } from "../ui/Button";
import { Sentence } from "./Sentence";
import type { Moves } from "./useMoves";

type Props = {
  headline: string;
  advice: ReactNode;
  moves: Moves;
  /** Words a move as a hint. */
  describe: (move: string) => ReactNode;
  /** Takes the place of the button that skips ahead. */
  children?: ReactNode;
};

/** Most moves arrive sooner than this, and words about them would only flicker. */
const slowAfter = 500;

function useSlow(sending: boolean) {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    if (!sending) return setSlow(false);
    const timer = setTimeout(() => setSlow(true), slowAfter);
    return () => clearTimeout(timer);
  }, [sending]);
  return sending && slow;
}

/** Says whose turn it is and what they can do, or what became of a move. */
export function Prompt({ headline, advice, moves, describe, children }: Props) {
  const { game, behind } = useLive();
  const slow = useSlow(moves.sending !== null);
  const remark = slow ? null : moves.remark;
  const tone = remark && (remark.hint ? "hint" : "refusal");
  const [title, text] = slow
    ? [t`Sending your move…`, t`The server has not answered yet.`]
    : [
        remark?.hint ? describe(remark.hint) : headline,
        remark ? <Sentence key="remark" parts={remark.parts} /> : advice,
      ];
  const skip = children || (
    <IconButton label={t`Skip ahead`} data-look="plain" onClick={moves.skipAhead}>
      <FastForward />
    </IconButton>
  );
  return (
    <div className="prompt row" data-mine={canMove(game)} data-tone={tone}>
      {/* Read out only when it asks something of the player: the announcer tells the rest. */}
      <p role="status" aria-live={canMove(game) || remark ? "polite" : "off"}>
        <b>{title}</b> <span>{text}</span>
      </p>
      {/* It goes away by itself, so it stands where no other button will come. */}
      {behind && !canMove(game) && skip}
    </div>
  );
}
