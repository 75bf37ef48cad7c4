import { useState } from "react";
import type { Moves } from "../../kit/board/useMoves";
import { cardOf, movesWith, useTable } from "./game";

/** The last-card call. It is made beforehand, and goes with the next move if that leaves one card. */
export function useCall(moves: Moves) {
  const { game, latest } = useTable();
  const [calledWith, setCalledWith] = useState<string | null>(null);
  const holding = `${latest.board.round} ${latest.hand?.cards}`;
  const made = calledWith === holding;
  // A call lapses with the hand that it was made with.
  if (calledWith !== null && !made) setCalledWith(null);

  const untimely = t`Call when you hold two cards, before you play one of them.`;
  const refused = moves.remark?.parts[0]?.text === untimely;

  return {
    offered: game.rules.lastCardCall && game.hand !== null,
    made,
    /** What came of the last press. */
    outcome: made ? t`You will call last card as you play.` : refused && untimely,
    toggle() {
      if (latest.hand?.cards.length === 2) setCalledWith(made ? null : holding);
      else moves.refuse(untimely);
    },
    /** The move to send for a play. */
    with: (move: string) => (made && movesWith(latest, cardOf(move)).includes(`${move}!`) ? `${move}!` : move),
  };
}

export type Call = ReturnType<typeof useCall>;
