import "./TrumpsCard.css";
import { ArrowDown } from "lucide-react";
import type { CSSProperties } from "react";
import { Picture } from "./Picture";

export type TrumpsFace = {
  title: string;
  text?: string;
  picture?: string | null;
  values: readonly (number | null)[];
  labels: readonly string[];
  strengths: readonly number[];
};
/** A category's name is the move that picks it, and its title is for the reader. */
type TrumpsCategory = { name: string; title: string; lowerWins: boolean };

export const titleOf = (categories: readonly TrumpsCategory[], name: string) =>
  categories.find((category) => category.name === name)?.title ?? name;

type Props = {
  card: TrumpsFace;
  categories: readonly TrumpsCategory[];
  /** The name of the category to mark. */
  marked?: string | null;
  /** Makes each category a button. */
  onChoose?: (category: string) => void;
  /** Keeps the buttons, and so the focus, while it is someone else's turn. */
  waiting?: boolean;
  /** The name of the category that was chosen, while the choice is on its way. */
  sending?: string | null;
};

/** A card's name decides the colour and the pattern of its head. */
export function artOf(name: string): CSSProperties {
  const hash = [...name].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 100_003, 7);
  // Yellows and oranges are left out, since they turn muddy when dark.
  return { "--hue": 150 + (hash % 220), "--sun": `${60 + (hash % 35)}%` };
}

/** The length of a label's longest word, by which it is sized, since no word or number may break. */
export const fitOf = (label = ""): CSSProperties => ({
  "--length": Math.max(...label.split(" ").map((word) => word.length)),
});

/** A card's value as printed. A missing one is a dash, which a screen reader would pass over. */
export function Label({ value, label }: { value?: number | null; label?: string }) {
  if (value !== null) return <b style={fitOf(label)}>{label}</b>;
  return (
    <b style={fitOf("-")} role="img" aria-label={t`no value`}>
      {label}
    </b>
  );
}

function Value({ category, card, index }: { category: TrumpsCategory; card: TrumpsFace; index: number }) {
  const strength = card.strengths[index] ?? 0;
  const percent = Math.round(strength * 100);
  return (
    <>
      <span className="trumps-category">
        <bdi>{category.title}</bdi>
        {category.lowerWins && <ArrowDown role="img" aria-label={t`(lowest wins)`} />}
      </span>{" "}
      <Label value={card.values[index]} label={card.labels[index]} />
      <span className="trumps-strength" style={{ "--strength": strength }} title={t`Beats ${percent}% of the deck`}>
        <span className="visually-hidden">, {t`beats ${percent}% of the deck`}</span>
      </span>
    </>
  );
}

/** A card of Top Trumps. It fills the width that it is given, and scales with the font. Its deck needs usePictures. */
export function TrumpsCard({ card, categories, marked, onChoose, waiting, sending }: Props) {
  return (
    <div className="trumps-card" style={artOf(card.title)}>
      <div className="trumps-head trumps-art" data-pictured={Boolean(card.picture)}>
        <Picture id={card.picture} name={card.title} />
        <p className="trumps-name">
          <bdi>{card.title}</bdi>
        </p>
        {card.text && (
          <p className="trumps-text">
            <bdi>{card.text}</bdi>
          </p>
        )}
      </div>
      <ul className="plain-list">
        {categories.map((category, i) => {
          const value = <Value category={category} card={card} index={i} />;
          return (
            <li
              key={category.name}
              style={{ "--row-length": `${category.title}${card.labels[i]}`.length }}
              aria-current={category.name === marked || undefined}
            >
              {onChoose ? (
                <button
                  type="button"
                  className="trumps-value"
                  data-move={category.name}
                  data-choice
                  data-hinted={category.name === marked}
                  aria-disabled={waiting}
                  aria-busy={category.name === sending}
                  onClick={() => onChoose(category.name)}
                >
                  {value}
                </button>
              ) : (
                <div className="trumps-value">{value}</div>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
