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

const cardInSentence = /(?<=\b[Tt]he |[SHDC], |[SHDC] and )((?:10|[1-9JQK])[SHDC])\b/;

/** One of the server's sentences, with its cards drawn for the eye and spelt out for the ear. */
export function Sentence({ text }: { text: string }) {
  // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a sentence never change places
  return text.split(cardInSentence).map((part, i) => (i % 2 ? <CardChip key={i} card={part} /> : part));
}
