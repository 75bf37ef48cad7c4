import "../../../kit/charts/figures.css";
import "./CategoryTable.css";
import { i18n } from "@lingui/core";
import { type Column, Sheet } from "../../../kit/ui/Sheet";
import type { Deck } from "./deck";

const percent = (share: number) => i18n.number(share, { style: "percent", maximumSignificantDigits: 2 });

/** From this share of ties on, a category draws too often to be fun. */
const manyTies = 0.25;

type Category = Deck["categories"][number];

/** Each category's range and ties, by which a maker balances a deck. */
export function CategoryTable({ deck }: { deck: Deck }) {
  const range = ({ range: [lowest = "", highest = ""] }: Category, i: number) =>
    deck.cards.some((card) => card.values[i] !== null) ? t`${lowest} to ${highest}` : t`no value`;
  const ties = ({ tieRate }: Category) => (
    <>
      {percent(tieRate)}{" "}
      {tieRate >= manyTies && (
        <small className="many-ties">{t({ message: "often", comment: "Beside a high share of ties." })}</small>
      )}
    </>
  );
  const columns: Column<Category>[] = [
    [t`Category`, ({ title }) => title],
    [t({ message: "Range", comment: "From the lowest value to the highest." }), range],
    [t`Ties`, ties],
    [
      t({ message: "Best", comment: "Heads a column that says Highest or Lowest." }),
      ({ lowerWins }) => (lowerWins ? <b>{t`Lowest`}</b> : t`Highest`),
    ],
  ];
  const caption = t`Ties: how often two cards have the same value.`;
  return <Sheet className="figures category-figures" caption={caption} rows={deck.categories} columns={columns} />;
}
