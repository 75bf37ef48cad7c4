import type { ReactNode } from "react";
import { Prompt } from "../../kit/board/Prompt";
import { CardChip } from "../../kit/board/Sentence";
import type { Moves } from "../../kit/board/useMoves";
import { suitName, suitOf } from "../../kit/cards/notation";
import { cardOf, useTable } from "./game";
import { promptWords } from "./promptWords";

function describe(move: string): ReactNode {
  if (move === "draw") return "draw";
  const card = cardOf(move);
  return (
    <>
      play the <CardChip card={card} />
      {card !== move && ` and name ${suitName(suitOf(move))}`}
    </>
  );
}

export function EightsPrompt({ moves }: { moves: Moves }) {
  const { game, log } = useTable();
  const events = log.map(({ event }) => event);
  const [headline, advice] = promptWords(game, events);
  return <Prompt headline={headline} advice={advice} moves={moves} describe={describe} />;
}
