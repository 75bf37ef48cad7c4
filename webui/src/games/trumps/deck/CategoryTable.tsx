import "../../../kit/charts/figures.css";
import "./CategoryTable.css";
import { i18n } from "@lingui/core";
import { Switch } from "../../../kit/ui/fields";
import type { Deck } from "./deck";

const percent = (share: number) => i18n.number(share, { style: "percent", maximumSignificantDigits: 2 });

/** From this share of ties on, a category draws too often to be fun. */
const manyTies = 0.25;

type Props = { deck: Deck; onLowerWins?: (category: string, lowerWins: boolean) => void };

/** Each category's range and ties, by which a maker balances a deck. */
export function CategoryTable({ deck, onLowerWins }: Props) {
  const labelOf = (i: number, value: number) => deck.cards.find((card) => card.values[i] === value)?.labels[i] ?? "";
  return (
    <table className="figures category-table">
      <caption>{t`Ties: how often two cards have the same value.`}</caption>
      <thead>
        <tr>
          <th scope="col">{t`Category`}</th>
          <th scope="col">{t`Range`}</th>
          <th scope="col">{t`Ties`}</th>
          <th scope="col">{onLowerWins ? t`Lower wins` : t`Best`}</th>
        </tr>
      </thead>
      <tbody>
        {deck.categories.map(({ name, min, max, tieRate, lowerWins }, i) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{t`${labelOf(i, min)} to ${labelOf(i, max)}`}</td>
            <td>
              {percent(tieRate)} {tieRate >= manyTies && <small className="many-ties">{t`often`}</small>}
            </td>
            <td>
              {onLowerWins ? (
                <Switch
                  label={<span className="visually-hidden">{t`Lower wins in ${name}`}</span>}
                  checked={lowerWins}
                  onChange={(checked) => onLowerWins(name, checked)}
                />
              ) : lowerWins ? (
                <b>{t`Lowest`}</b>
              ) : (
                t`Highest`
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
