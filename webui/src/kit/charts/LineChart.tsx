import { type MouseEvent, useMemo } from "react";
import { Chart, Plot } from "./Chart";
import { percentAlong, spread, ticksBetween } from "./scale";

/** The value of each line at one place along the chart. */
type Point = { x: number; label: string; values: number[] };

type Mark = { x: number; label: string; onPick: () => void };

type Props = {
  title: string;
  summary: string;
  /** What the points' labels count. */
  heading: string;
  lines: string[];
  points: Point[];
  /** Named heights to compare with. */
  levels?: { label: string; value: number }[];
  /** A few places along the chart to flag, ascending, and the one being looked at. */
  marks?: Mark[];
  cursor?: number;
  /** Like the marks, a short cut for pointers; the page must offer the same to the keyboard. */
  onPick?: (x: number) => void;
};

/** More points than a screen can tell apart only slow the page down. */
const mostDrawn = 400;

// Lines differ by their dashes as well as their colours.
const dashes = ["none", "7 5", "1 5", "12 5 1 5", "3 5", "16 6"];
const stroke = (line: number) => ({ stroke: `var(--seat-${line})`, strokeDasharray: dashes[line] });

/** Where a mark's button stands: over its place, or as near as a finger's width from its neighbours allows. */
function buttonPlace(percents: number[], mark: number): string {
  const pushed = percents.slice(0, mark + 1).map((percent, i) => `${percent}% + ${mark - i} * var(--touch)`);
  return `min(max(${pushed.join(", ")}), 100% - ${percents.length - 1 - mark} * var(--touch))`;
}

function Marks({ marks, across }: { marks: Mark[]; across: (x: number) => number }) {
  const percents = marks.map(({ x }) => across(x));
  return marks.map(({ x, label, onPick }, i) => (
    <div key={x} className="plot-mark" style={{ "--at": `${percents[i]}%`, "--button": buttonPlace(percents, i) }}>
      <button type="button" tabIndex={-1} title={label} onClick={onPick}>
        <span>?</span>
      </button>
    </div>
  ));
}

function Legend({ lines }: { lines: string[] }) {
  return (
    <div className="chart-legend row">
      {[...lines.entries()].map(([line, name]) => (
        <span key={line}>
          <svg viewBox="0 0 28 4" aria-hidden="true">
            <polyline points="2,2 26,2" style={stroke(line)} />
          </svg>
          <bdi>{name}</bdi>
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

  function pick(event: MouseEvent<SVGSVGElement>) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const [first = 0, last = 0] = [xs[0], xs.at(-1)];
    onPick?.(Math.round(first + ((last - first) * (event.clientX - left)) / width));
  }

  const labels = spread(drawn, 5).map(({ x, label }) => ({ text: label, percent: across(x) }));
  return (
    <Chart title={title} summary={summary} figures={{ heading, columns: lines, rows: points }}>
      <Plot ticks={ticks} labels={labels} marked={!!onPick}>
        {levels.map(({ label, value }, i) => (
          <div key={label} className="plot-level" style={{ bottom: `${percentAlong(ticks, value)}%` }}>
            {/* Side by side, since two levels may be closer than a label is tall. */}
            <span style={{ left: `${(100 * i) / levels.length}%` }}>{label}</span>
          </div>
        ))}
        {cursor !== undefined && <div className="plot-cursor" style={{ left: `${across(cursor)}%` }} />}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true" data-picks={!!onPick} onClick={pick}>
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
        <Marks marks={marks} across={across} />
      </Plot>
      {lines.length > 1 && <Legend lines={lines} />}
    </Chart>
  );
}
