import "./Sentence.css";
import { cardName, rankOf, suitOf } from "../cards/notation";
import { SuitMark } from "../cards/SuitMark";

export function CardChip({ card }: { card: string }) {
  return (
    <span className="card-chip" data-suit={suitOf(card)}>
      <span aria-hidden="true">{rankOf(card)}</span>
      <SuitMark suit={suitOf(card)} />
      <span className="visually-hidden">{cardName(card)}</span>
    </span>
  );
}

const notation = /\b((?:10|[1-9JQK])[SHDC])\b/;
const beforeACard = /(\b[Tt]he|[SHDC],|[SHDC] and) $/;

/** One of the server's sentences, with its cards drawn for the eye and spelt out for the ear. */
export function Sentence({ text }: { text: string }) {
  const parts = text.split(notation);
  const isCard = (i: number) => i % 2 === 1 && beforeACard.test(parts.slice(0, i).join(""));
  // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a sentence never change places
  return parts.map((part, i) => (isCard(i) ? <CardChip key={i} card={part} /> : part));
}
