import { useMemo } from "react";
import { LineChart } from "../../kit/charts/LineChart";
import type { Replay } from "../../kit/replay/replay";
import { listOf } from "../../kit/ui/words";

type Props = {
  replay: Replay;
  version: number;
  /** The versions that the coach remarks on. */
  marks: number[];
  onGo: (version: number) => void;
  onMark: (version: number) => void;
};

/** The totals of Crazy Eights, or the card counts of Top Trumps, round by round. */
export function ProgressChart({ replay, version, marks, onGo, onMark }: Props) {
  const byScore = replay.kind === "CRAZY_EIGHTS";
  const points = useMemo(
    () =>
      replay.progress.map((p) => ({ x: p.version, label: `${p.round}`, values: byScore ? p.scores : p.cardCounts })),
    [replay, byScore],
  );
  const standings = listOf(replay.players.map((name, seat) => `${name} ${points.at(-1)?.values[seat]}`));
  return (
    <LineChart
      title={byScore ? "Scores" : "Cards held"}
      summary={`After each round${byScore ? "; the lowest wins" : ""}. At the end: ${standings}.`}
      heading="Round"
      lines={replay.players}
      points={points}
      marks={marks.map((x) => ({ x, label: `Move ${x + 1}`, onPick: () => onMark(x) }))}
      cursor={version}
      onPick={onGo}
    />
  );
}
