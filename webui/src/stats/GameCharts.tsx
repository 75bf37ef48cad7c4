import { Bot, User } from "lucide-react";
import { BarChart } from "../charts/BarChart";
import { Chart } from "../charts/Chart";
import { count } from "../ui/words";
import type { Stats } from "./stats";

const dayName = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });

function Wins({ stats }: { stats: Stats }) {
  const sides = [
    { label: "People", wins: stats.humanWins, Icon: User },
    { label: "Bots", wins: stats.computerWins, Icon: Bot },
  ];
  const share = (wins: number) => `${Math.round((100 * wins) / stats.gamesPlayed)}%`;
  return (
    <Chart
      title="People against bots"
      summary={`People won ${stats.humanWins} of ${count(stats.gamesPlayed, "game")}, and bots ${stats.computerWins}. A shared win counts for both.`}
      figures={{
        heading: "Winner",
        columns: ["Games"],
        rows: sides.map(({ label, wins }) => ({ label, values: [wins] })),
      }}
    >
      {sides.map(({ label, wins, Icon }, side) => (
        <div key={label} className="win-share" style={{ "--share": share(wins), "--side": `var(--seat-${side})` }}>
          <Icon /> {label} <b>{share(wins)}</b>
        </div>
      ))}
    </Chart>
  );
}

/** The server leaves out lengths that no game had; a chart needs the gaps. */
function lengthBars(lengths: Stats["lengths"]) {
  const bar = (from: number, to: number, games: number) => ({
    label: from === to ? `${from}` : `${from}–${to}`,
    games,
  });
  return lengths.flatMap(({ from, to, games }, i) => {
    const gapFrom = (lengths[i - 1]?.to ?? from) + 1;
    return gapFrom < from ? [bar(gapFrom, from - 1, 0), bar(from, to, games)] : [bar(from, to, games)];
  });
}

function Lengths({ stats }: { stats: Stats }) {
  const bars = lengthBars(stats.lengths);
  const [commonest] = bars.toSorted((a, b) => b.games - a.games);
  return (
    <BarChart
      title="Game lengths"
      summary={`Games by their number of rounds. The commonest is ${commonest?.label}.`}
      heading="Rounds"
      bars={bars}
    />
  );
}

function Days({ stats }: { stats: Stats }) {
  const total = stats.days.reduce((sum, day) => sum + day.games, 0);
  return (
    <BarChart
      title="Games over time"
      summary={`${count(total, "game")} in the last ${stats.days.length} days.`}
      heading="Day (UTC)"
      bars={stats.days.map(({ day, games }) => ({ label: dayName.format(new Date(day)), games }))}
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
