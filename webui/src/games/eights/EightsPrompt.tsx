import type { ReactNode } from "react";
import { Prompt } from "../../kit/board/Prompt";
import { CardChip } from "../../kit/board/Sentence";
import type { Moves } from "../../kit/board/useMoves";
import { suitName, suitOf } from "../../kit/cards/notation";
import { cardOf, useTable } from "./game";
import { promptWords } from "./promptWords";

function describe(move: string): ReactNode {
  if (move === "draw") return t`Hint: draw.`;
  const card = <CardChip card={cardOf(move)} />;
  if (cardOf(move) === move) return <Trans>Hint: play the {card}.</Trans>;
  const suit = suitName(suitOf(move));
  return (
    <Trans>
      Hint: play the {card} and name {suit}.
    </Trans>
  );
}

export function EightsPrompt({ moves }: { moves: Moves }) {
  const { game, log } = useTable();
  const events = log.map(({ event }) => event);
  const [headline, advice] = promptWords(game, events);
  return <Prompt headline={headline} advice={advice} moves={moves} describe={describe} />;
}
