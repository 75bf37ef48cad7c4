import { i18n } from "@lingui/core";
import { Bot, User } from "lucide-react";
import { BarChart } from "../../kit/charts/BarChart";
import { Chart } from "../../kit/charts/Chart";
import type { Stats } from "./stats";

const dayName = (day: string) => i18n.date(day, { day: "numeric", month: "short", timeZone: "UTC" });

function Wins({ stats }: { stats: Stats }) {
  const sides = [
    { label: t`People`, wins: stats.humanWins, Icon: User },
    { label: t`Bots`, wins: stats.computerWins, Icon: Bot },
  ];
  const share = (wins: number) => `${Math.round((100 * wins) / stats.gamesPlayed)}%`;
  const [people, bots] = [i18n.number(stats.humanWins), i18n.number(stats.computerWins)];
  const summary = plural(stats.gamesPlayed, {
    one: `People won ${people} of # game, and bots ${bots}. A shared win counts for both.`,
    other: `People won ${people} of # games, and bots ${bots}. A shared win counts for both.`,
  });
  return (
    <Chart
      title={t`People against bots`}
      summary={summary}
      figures={{
        heading: t`Winner`,
        columns: [t`Games`],
        rows: sides.map(({ label, wins }) => ({ label, values: [wins] })),
      }}
    >
      {sides.map(({ label, wins, Icon }, side) => (
        <div key={label} className="win-share" style={{ "--share": share(wins), "--side": `var(--seat-${side})` }}>
          <Icon /> {label} <b>{i18n.number(wins / stats.gamesPlayed, { style: "percent" })}</b>
        </div>
      ))}
    </Chart>
  );
}

/**
 * The server's bands widen with length, each width a multiple of the last. Bars must be equally wide to be compared,
 * so they take the width of the band that holds nine games in ten, and longer games share a last bar.
 */
function lengthBars({ lengths, gamesPlayed }: Stats) {
  const gamesIn = (from: number, to: number) =>
    lengths.filter((band) => band.from >= from && band.to <= to).reduce((sum, band) => sum + band.games, 0);
  const widest = lengths.find((band) => gamesIn(1, band.to) >= 0.9 * gamesPlayed) ?? { from: 1, to: 1 };
  const width = widest.to - widest.from + 1;
  const bars = Array.from({ length: widest.to / width }, (_, i) => {
    const [from, to] = [i * width + 1, (i + 1) * width];
    return { label: width === 1 ? `${to}` : `${from}–${to}`, games: gamesIn(from, to) };
  });
  const longer = gamesIn(widest.to + 1, Number.POSITIVE_INFINITY);
  return longer > 0 ? [...bars, { label: `${widest.to + 1}+`, games: longer }] : bars;
}

function Lengths({ stats }: { stats: Stats }) {
  const bars = lengthBars(stats);
  const [commonest] = [...bars].sort((a, b) => b.games - a.games);
  return (
    <BarChart
      title={t`Game lengths`}
      summary={t`Games by their number of rounds. The commonest is ${commonest?.label ?? ""}.`}
      heading={t`Rounds`}
      bars={bars}
    />
  );
}

function Days({ stats }: { stats: Stats }) {
  const days = stats.days.length;
  const total = stats.days.reduce((sum, day) => sum + day.games, 0);
  return (
    <BarChart
      title={t`Games over time`}
      summary={plural(total, { one: `# game in the last ${days} days.`, other: `# games in the last ${days} days.` })}
      heading={t`Day (UTC)`}
      bars={stats.days.map(({ day, games }) => ({ label: dayName(day), games }))}
    />
  );
}

/** For a kind of game that has been played. */
export function GameCharts({ stats }: { stats: Stats }) {
  return (
    <>
      <Wins stats={stats} />
      <Lengths stats={stats} />
      <Days stats={stats} />
    </>
  );
}
