import "./Chart.css";
import "./figures.css";
import { type ReactNode, useId, useState } from "react";
import { type Column, Sheet } from "../ui/Sheet";
import { percentAlong } from "./scale";

/** A chart's numbers: a row for each place along it, with a value for each column. */
type Figures = { heading: string; columns: string[]; rows: { label: string; values: number[] }[] };

function FigureTable({ heading, columns, rows }: Figures) {
  const named = [heading, ...columns].map(
    (name, i): Column<Figures["rows"][number]> => [
      <bdi key={name}>{name}</bdi>,
      ({ label, values }) => (i === 0 ? label : values[i - 1]),
    ],
  );
  return <Sheet className="figures" rows={rows} columns={named} />;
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

type AxisLabel = { text: string; percent: number };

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
