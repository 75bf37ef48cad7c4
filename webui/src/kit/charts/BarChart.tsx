import { Chart, Plot } from "./Chart";
import { percentAlong, ticksBetween } from "./scale";

type Props = { title: string; summary: string; heading: string; bars: { label: string; games: number }[] };

const mostLabels = 4;

/** Numbers of games, side by side. */
export function BarChart({ title, summary, heading, bars }: Props) {
  const ticks = ticksBetween(0, Math.max(...bars.map((bar) => bar.games)));
  const labels = bars.map((bar, i) => ({ text: bar.label, percent: (100 * (i + 0.5)) / bars.length }));
  const stride = Math.ceil(bars.length / mostLabels);
  const rows = bars.map((bar) => ({ label: bar.label, values: [bar.games] }));
  return (
    <Chart title={title} summary={summary} figures={{ heading, columns: [t`Games`], rows }}>
      <Plot ticks={ticks} labels={labels.filter((_, i) => (bars.length - 1 - i) % stride === 0)}>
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
