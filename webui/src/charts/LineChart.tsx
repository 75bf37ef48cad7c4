import { type PointerEvent, useMemo } from "react";
import { Chart, Plot } from "./Chart";
import { percentAlong, spread, ticksBetween } from "./scale";

/** The value of each line at one place along the chart. */
export type Point = { x: number; label: string; values: number[] };

type Props = {
  title: string;
  summary: string;
  /** What the points' labels count. */
  heading: string;
  lines: string[];
  points: Point[];
  /** Named heights to compare with. */
  levels?: { label: string; value: number }[];
  /** Places along the chart to flag, and the one being looked at. */
  marks?: number[];
  cursor?: number;
  /** A short cut for pointers; the page must offer the same to the keyboard. */
  onPick?: (x: number) => void;
};

/** More points than a screen can tell apart only slow the page down. */
const mostDrawn = 400;

// Lines differ by their dashes as well as their colours.
const dashes = ["none", "7 5", "1 5", "12 5 1 5", "3 5", "16 6"];
const stroke = (line: number) => ({ stroke: `var(--seat-${line})`, strokeDasharray: dashes[line] });

function Legend({ lines }: { lines: string[] }) {
  return (
    <div className="chart-legend">
      {[...lines.entries()].map(([line, name]) => (
        <span key={line}>
          <svg viewBox="0 0 28 4" aria-hidden="true">
            <polyline points="2,2 26,2" style={stroke(line)} />
          </svg>
          {name}
        </span>
      ))}
    </div>
  );
}

export function LineChart({ title, summary, heading, lines, points, levels = [], marks = [], cursor, onPick }: Props) {
  const drawn = useMemo(() => spread(points, mostDrawn), [points]);
  const heights = [...drawn.flatMap((point) => point.values), ...levels.map((level) => level.value)];
  const ticks = ticksBetween(Math.min(...heights), Math.max(...heights));
  const xs = drawn.map((point) => point.x);
  const across = (x: number) => (xs.length === 1 ? 50 : Math.min(percentAlong(xs, x), 100));
  const path = (line: number) =>
    drawn.map(({ x, values }) => `${across(x)},${100 - percentAlong(ticks, values[line] ?? 0)}`).join(" ");

  function pick(event: PointerEvent<SVGSVGElement>) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const [first = 0, last = 0] = [xs[0], xs.at(-1)];
    onPick?.(Math.round(first + ((last - first) * (event.clientX - left)) / width));
  }

  const labels = spread(drawn, 5).map(({ x, label }) => ({ text: label, percent: across(x) }));
  return (
    <Chart title={title} summary={summary} figures={{ heading, columns: lines, rows: points }}>
      <Plot ticks={ticks} labels={labels}>
        {levels.map(({ label, value }) => (
          <div key={label} className="plot-level" style={{ bottom: `${percentAlong(ticks, value)}%` }}>
            <span>{label}</span>
          </div>
        ))}
        {cursor !== undefined && <div className="plot-cursor" style={{ left: `${across(cursor)}%` }} />}
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          aria-hidden="true"
          data-picks={!!onPick}
          onPointerUp={pick}
        >
          {[...lines.keys()].map((line) => (
            <polyline key={line} points={path(line)} style={stroke(line)} />
          ))}
        </svg>
        {drawn.at(-1)?.values.map((value, line) => (
          <span
            // biome-ignore lint/suspicious/noArrayIndexKey: a line is known by its place
            key={line}
            className="plot-dot"
            style={{
              left: `${across(xs.at(-1) ?? 0)}%`,
              bottom: `${percentAlong(ticks, value)}%`,
              color: `var(--seat-${line})`,
            }}
          />
        ))}
        {marks.map((x) => (
          <span key={x} className="plot-mark" style={{ left: `${across(x)}%` }}>
            ?
          </span>
        ))}
      </Plot>
      {lines.length > 1 && <Legend lines={lines} />}
    </Chart>
  );
}
