import "./Chart.css";
import "./figures.css";
import { type ReactNode, useId, useState } from "react";
import { percentAlong } from "./scale";

/** A chart's numbers: a row for each place along it, with a value for each column. */
export type Figures = { heading: string; columns: string[]; rows: { label: string; values: number[] }[] };

function FigureTable({ heading, columns, rows }: Figures) {
  return (
    <table className="figures">
      <thead>
        <tr>
          {[...[heading, ...columns].entries()].map(([place, name]) => (
            <th key={place} scope="col">
              <bdi>{name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, values }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {[...values.entries()].map(([column, value]) => (
              <td key={column}>{value}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

type Props = {
  title: string;
  /** What the chart shows, in a sentence. */
  summary: string;
  figures: Figures;
  children: ReactNode;
};

/** A picture of some numbers, and the same numbers as a table for those who cannot use it. */
export function Chart({ title, summary, figures, children }: Props) {
  const titleId = useId();
  const [open, setOpen] = useState(false);
  return (
    <figure className="chart panel stack" aria-labelledby={titleId}>
      <h2 id={titleId}>{title}</h2>
      <p className="soft">{summary}</p>
      <div className="chart-picture" aria-hidden="true">
        {children}
      </div>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{t`Show the numbers`}</summary>
        {open && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          <section className="chart-numbers" tabIndex={0} aria-label={t`${title}, in numbers`}>
            <FigureTable {...figures} />
          </section>
        )}
      </details>
    </figure>
  );
}

export type AxisLabel = { text: string; percent: number };

type PlotProps = { ticks: number[]; labels: AxisLabel[]; marked?: boolean; children: ReactNode };

/** The ruled area that bars and lines are drawn in. A marked one has room for marks above it. */
export function Plot({ ticks, labels, marked, children }: PlotProps) {
  return (
    <div className="plot" data-marked={marked} style={{ "--digits": String(ticks.at(-1)).length }}>
      {ticks.map((tick) => (
        <div key={tick} className="plot-rule" style={{ bottom: `${percentAlong(ticks, tick)}%` }}>
          <span>{tick}</span>
        </div>
      ))}
      {labels.map(({ text, percent }) => (
        <span key={percent} className="plot-label" style={{ "--at": `${percent}%` }} data-end={percent > 95}>
          {text}
        </span>
      ))}
      {children}
    </div>
  );
}
