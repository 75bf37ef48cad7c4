import { Chart, Plot } from "./Chart";
import { percentAlong, spread, ticksBetween } from "./scale";

type Props = { title: string; summary: string; heading: string; bars: { label: string; games: number }[] };

/** Numbers of games, side by side. */
export function BarChart({ title, summary, heading, bars }: Props) {
  const ticks = ticksBetween(0, Math.max(...bars.map((bar) => bar.games)));
  const labels = bars.map((bar, i) => ({ text: bar.label, percent: (100 * (i + 0.5)) / bars.length }));
  const rows = bars.map((bar) => ({ label: bar.label, values: [bar.games] }));
  return (
    <Chart title={title} summary={summary} figures={{ heading, columns: ["Games"], rows }}>
      <Plot ticks={ticks} labels={spread(labels, labels.length <= 5 ? 5 : 3)}>
        <div className="plot-bars">
          {bars.map(({ label, games }) => (
            <div key={label} title={`${label}: ${games}`}>
              <div style={{ height: `${percentAlong(ticks, games)}%` }} />
            </div>
          ))}
        </div>
      </Plot>
    </Chart>
  );
}
