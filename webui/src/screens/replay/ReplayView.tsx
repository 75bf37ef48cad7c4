import "./ReplayView.css";
import { Download } from "lucide-react";
import { use, useCallback, useRef } from "react";
import { sentence } from "../../api/errors";
import { listOf } from "../../api/language";
import { Sentence } from "../../kit/board/Sentence";
import { ofKind, slugOf, useHome } from "../../kit/games";
import { type Replay, ReplayParts, type ReplaySource } from "../../kit/replay/replay";
import { Button } from "../../kit/ui/Button";
import { download } from "../../kit/ui/download";
import { Failure } from "../../kit/ui/Failure";
import { Loading } from "../../kit/ui/Notice";
import { ShareField } from "../../kit/ui/ShareField";
import { Coach, remarkText, useReview } from "./Coach";
import { Controls } from "./Controls";
import { ProgressChart } from "./ProgressChart";
import { ShuffleCheck } from "./ShuffleCheck";
import { usePlace } from "./usePlace";
import { useStep } from "./useStep";

function outcome({ over, winners, players, version: moves }: Replay): string {
  if (!over) {
    return plural(moves, {
      one: "The record stops after # move, before the game’s end.",
      other: "The record stops after # moves, before the game’s end.",
    });
  }
  const names = listOf(players.filter((_, seat) => winners.includes(seat)));
  if (winners.length === 0)
    return plural(moves, { one: "Nobody won, after # move.", other: "Nobody won, after # moves." });
  if (winners.length === 1)
    return plural(moves, {
      one: `${{ name: names }} won, after # move.`,
      other: `${{ name: names }} won, after # moves.`,
    });
  return plural(moves, { one: `${names} won, after # move.`, other: `${names} won, after # moves.` });
}

function Sharing({ gameId, replay }: { gameId: string; replay: Replay }) {
  const fileName = `${slugOf(replay.kind)}-${gameId.slice(0, 6).toLowerCase()}.json`;
  return (
    <section className="panel stack">
      <h2>{t`Pass it on`}</h2>
      <p className="soft">{t`Anyone with the link can watch this replay. The record opens on any Cardroom server.`}</p>
      <ShareField label={t`Link to this replay`} path={`/g/${gameId}/replay`} />
      <div>
        <Button onClick={() => download(fileName, "application/json", replay.record)}>
          <Download /> {t`Download the record`}
        </Button>
      </div>
    </section>
  );
}

type Props = { source: ReplaySource; replay: Replay; mySeat: number };

export function ReplayView({ source, replay, mySeat }: Props) {
  const table = useRef<HTMLElement>(null);
  const { version, setVersion, coached, setCoached } = usePlace(replay.version, replay.players.length, mySeat);
  const { title } = useHome(replay.kind);
  const part = ofKind(use(ReplayParts), replay.kind);
  const { position, nextMove, error, retry } = useStep(part.steps, source, version, replay.version);
  const review = useReview(source, coached);
  const remark = review.remarks?.find((r) => r.version === position?.step.version);
  const story = position?.step.sentences.flatMap((parts, i) => (i ? [{ text: " " }, ...parts] : parts)) ?? [];

  const go = useCallback(
    (to: number) => setVersion(Math.min(Math.max(to, 0), replay.version)),
    [replay.version, setVersion],
  );
  function show(to: number) {
    go(to);
    table.current?.focus({ preventScroll: true });
    // The reason stands at the head of the table, which may be taller than the screen.
    if ((table.current?.getBoundingClientRect().top ?? 0) < 0) table.current?.scrollIntoView();
  }

  return (
    <>
      <div>
        <h1>{t`${title} replay`}</h1>
        <p className="soft">{outcome(replay)}</p>
      </div>
      <div className="replay">
        <section ref={table} tabIndex={-1} className="replay-table" aria-label={t`Table`}>
          <Controls version={version} last={replay.version} pace={part.pace} onGo={go} />
          <div className="replay-felt felt stack">
            <div className="replay-story" role="status">
              <p>
                <Sentence parts={story} />
              </p>
              {remark && (
                <p className="replay-remark">
                  <b>
                    <Trans>Coach, to {replay.players[coached]}:</Trans>
                  </b>{" "}
                  {remarkText(part, remark, position?.page)} {sentence(remark.better.reason)}
                </p>
              )}
            </div>
            <Failure error={error} onRetry={retry} />
            {position ? <part.OpenTable replay={replay} {...position} nextMove={nextMove} /> : !error && <Loading />}
          </div>
        </section>
        <div className="replay-side stack">
          <ProgressChart
            chart={part.chart()}
            replay={replay}
            version={version}
            marks={review.remarks?.map((r) => r.version) ?? []}
            onGo={go}
            onMark={show}
          />
          <Coach
            replay={replay}
            seat={coached}
            review={review}
            page={position?.page}
            version={version}
            onSeat={setCoached}
            onGo={show}
          />
        </div>
        {"gameId" in source ? (
          <>
            <ShuffleCheck record={replay.record} course={replay} gameId={source.gameId} />
            <Sharing gameId={source.gameId} replay={replay} />
          </>
        ) : (
          // An opened file is checked as it is, not as the server sends it back.
          <ShuffleCheck record={source.record} course={replay} />
        )}
      </div>
    </>
  );
}
