import { useMemo } from "react";
import { listOf } from "../../api/language";
import { LineChart } from "../../kit/charts/LineChart";
import type { Replay, ReplayPart } from "../../kit/replay/replay";

type Props = {
  replay: Replay;
  chart: ReturnType<ReplayPart["chart"]>;
  version: number;
  /** The versions that the coach remarks on. */
  marks: number[];
  onGo: (version: number) => void;
  onMark: (version: number) => void;
};

/** How the players stood, round by round. */
export function ProgressChart({ replay, chart, version, marks, onGo, onMark }: Props) {
  const points = useMemo(
    () => replay.progress.map((p) => ({ x: p.version, label: `${p.round}`, values: p[chart.plots] })),
    [replay, chart.plots],
  );
  const standings = listOf(replay.players.map((name, seat) => `${name} ${points.at(-1)?.values[seat]}`));
  return (
    <LineChart
      title={chart.title}
      summary={`${chart.summary} ${t`At the end: ${standings}.`}`}
      heading={t({ message: "Round", comment: "One round of a game." })}
      lines={replay.players}
      points={points}
      marks={marks.map((x) => ({ x, label: t`Move ${x + 1}`, onPick: () => onMark(x) }))}
      cursor={version}
      onPick={onGo}
    />
  );
}
