import "./EightsPrompt.css";
import { Hand } from "lucide-react";
import type { ReactNode } from "react";
import { Prompt } from "../../kit/board/Prompt";
import { CardChip } from "../../kit/board/Sentence";
import type { Moves } from "../../kit/board/useMoves";
import { Button } from "../../kit/ui/Button";
import { CallButton } from "./CallButton";
import { mayPass, partsOf, useTable } from "./game";
import { promptWords } from "./promptWords";
import type { Call } from "./useCall";

function describe(move: string): ReactNode {
  if (move === "draw") return t`Hint: draw.`;
  if (move === "pass") return t`Hint: keep the card.`;
  const { suit, called, ...parts } = partsOf(move);
  const card = <CardChip card={parts.card} />;
  if (!suit)
    return called ? <Trans>Hint: call last card, then play the {card}.</Trans> : <Trans>Hint: play the {card}.</Trans>;
  return called ? (
    <Trans>
      Hint: call last card, then play the {card} and name {suit}.
    </Trans>
  ) : (
    <Trans>
      Hint: play the {card} and name {suit}.
    </Trans>
  );
}

export function EightsPrompt({ moves, call }: { moves: Moves; call: Call }) {
  const { game, log } = useTable();
  const events = log.map(({ event }) => event);
  const [headline, advice] = promptWords(game, events);
  return (
    <div className="eights-prompt">
      {mayPass(game) && (
        <Button
          aria-keyshortcuts="K"
          aria-busy={moves.sending === "pass"}
          data-move="pass"
          data-hinted={moves.remark?.hint === "pass"}
          onClick={() => moves.play("pass")}
        >
          <Hand /> {t({ message: "Keep it", context: "a drawn card" })}
        </Button>
      )}
      <Prompt headline={headline} advice={advice} moves={moves} describe={describe} />
      {call.offered && <CallButton call={call} />}
      {call.offered && (
        <span className="visually-hidden" aria-live="polite">
          {call.made && call.outcome}
        </span>
      )}
    </div>
  );
}
