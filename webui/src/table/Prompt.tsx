import "./Prompt.css";
import { FastForward } from "lucide-react";
import type { ReactNode } from "react";
import { canMove } from "../game/game";
import { useLive } from "../game/live";
import { Button, IconButton } from "../ui/Button";
import type { Remark } from "./useMoves";

type Props = {
  headline: ReactNode;
  advice: ReactNode;
  remark: Remark | null;
  /** Puts a hinted move into words. */
  describe: (move: string) => ReactNode;
  /** Dresses the server's sentences. */
  dress?: (text: string) => ReactNode;
};

function SkipAhead() {
  const { latest, behind, catchUp } = useLive();
  if (!behind) return null;
  if (latest.status === "FINISHED") {
    return (
      <Button onClick={catchUp}>
        <FastForward /> Jump to the end
      </Button>
    );
  }
  return (
    <IconButton label="Skip ahead" onClick={catchUp}>
      <FastForward />
    </IconButton>
  );
}

/** Says whose turn it is and what they can do, or why a move was refused. */
export function Prompt({ headline, advice, remark, describe, dress = (text) => text }: Props) {
  const { game } = useLive();
  const tone = remark && (remark.hint ? "hint" : "refusal");
  return (
    <div className="prompt" data-mine={canMove(game)} data-tone={tone}>
      {/* Read out only when it asks something of the player: the announcer tells the rest. */}
      <p role="status" aria-live={canMove(game) || remark ? "polite" : "off"}>
        <b>{remark?.hint ? <>Hint: {describe(remark.hint)}.</> : headline}</b>{" "}
        <span>{remark ? dress(remark.text) : advice}</span>
      </p>
      <SkipAhead />
    </div>
  );
}
