import "./Prompt.css";
import type { ReactNode } from "react";
import { canMove } from "../game/game";
import { useLive } from "../game/live";
import type { Remark } from "./useMoves";

type Props = {
  headline: string;
  advice: string;
  remark: Remark | null;
  /** Puts a hinted move into words. */
  describe: (move: string) => ReactNode;
  /** Draws the cards that a sentence names. */
  dress?: (text: string) => ReactNode;
  children?: ReactNode;
};

/** Says whose turn it is and what they can do, or why a move was refused. */
export function Prompt({ headline, advice, remark, describe, dress = (text) => text, children }: Props) {
  const { game } = useLive();
  const tone = remark && (remark.hint ? "hint" : "refusal");
  return (
    <div className="prompt" data-mine={canMove(game)} data-tone={tone}>
      {/* Read out only when it asks something of the player: the announcer tells the rest. */}
      <p role="status" aria-live={canMove(game) || remark ? "polite" : "off"}>
        <b>{remark?.hint ? <>Hint: {describe(remark.hint)}.</> : headline}</b>{" "}
        <span>{dress(remark?.text ?? advice)}</span>
      </p>
      {children}
    </div>
  );
}
