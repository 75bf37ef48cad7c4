import "./Sentence.css";
import { memo } from "react";
import type { SentencePart } from "../../api/errors";
import { cardName, indexOf } from "../cards/names";
import { suitOf } from "../cards/notation";
import { SuitMark } from "../cards/SuitMark";

export function CardChip({ card }: { card: string }) {
  return (
    <span className="card-chip" data-suit={suitOf(card)}>
      <span aria-hidden="true">{indexOf(card)}</span>
      <SuitMark suit={suitOf(card)} />
      <span className="visually-hidden">{cardName(card)}</span>
    </span>
  );
}

/** One of the server's sentences, with its cards drawn for the eye and spelt out for the ear. */
export const Sentence = memo(({ parts }: { parts: SentencePart[] }) =>
  // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a sentence never change places
  parts.map(({ text, card }, i) => (card ? <CardChip key={i} card={card} /> : text)),
);
