import "./GamePage.css";
import { WifiOff } from "lucide-react";
import { Suspense, useState } from "react";
import { Redirect } from "wouter";
import { lazyLoad } from "../../api/lazyLoad";
import { useParty } from "../../api/party";
import { useInvitation } from "../../kit/live/invitation";
import { LiveContext } from "../../kit/live/live";
import { useMuting } from "../../kit/live/muting";
import { useNeighbour } from "../../kit/live/useNeighbour";
import { DeadEnd } from "../../kit/page/DeadEnd";
import { Page } from "../../kit/page/Page";
import { Loading } from "../../kit/ui/Notice";
import { WaitingRoom } from "../waiting/WaitingRoom";
import type { Reports } from "./Sharers";
import { useLiveGame } from "./useLiveGame";
import { useTableCode } from "./useTableCode";

const RematchRules = lazyLoad(async () => (await import("../setup/RematchRules")).RematchRules);
const Sharers = lazyLoad(async () => (await import("./Sharers")).Sharers);
const AtTable = lazyLoad(async () => (await import("../rooms/AtTable")).AtTable);

function Reconnecting() {
  return (
    <div className="reconnecting" role="alert">
      <WifiOff />
      <p>
        <b>{t`Connection lost. Reconnecting…`}</b> {t`The table may have moved on. Your seat is kept.`}
      </p>
    </div>
  );
}

export function GamePage({ id }: { id: string }) {
  const party = useParty(id);
  const {
    showing: heard,
    known,
    playback,
    connection,
    connected,
    absent,
    spectators,
    venue,
    setVenue,
  } = useLiveGame(id, {
    face: party ? "DOWN" : "UP",
  });
  const showing = useInvitation(id, heard);
  const [reports, report] = useState<Reports>({});
  const [changingRules, setChangingRules] = useState(false);
  const neighbour = useNeighbour(showing?.latest, playback);
  const code = useTableCode(known);
  const { muted } = useMuting(party);
  if (changingRules && known?.status === "PLAYING") setChangingRules(false);
  const lost = connection === "lost";
  const lastEvent = showing?.log.at(-1)?.event.__typename;

  if (connection === "PRUNED" || lastEvent === "GamePruned") {
    return (
      <DeadEnd title={t`This game’s moves are no longer kept`}>
        {t`The server drops the moves and chat of old games. Their results stay in their players’ histories.`}
      </DeadEnd>
    );
  }
  if (connection === "REMOVED" || lastEvent === "GameRemoved") {
    return (
      <DeadEnd title={t`This table has been removed`}>{t`The server’s operator removed it, with its chat.`}</DeadEnd>
    );
  }
  if (connection === "NO_SUCH_GAME") {
    return (
      <DeadEnd title={t`There is no table here`}>
        {t`Check that the whole link was copied, or ask your host for a new one.`}
      </DeadEnd>
    );
  }
  if (!showing && lost) {
    return (
      <DeadEnd title={t`The server cannot be reached`}>
        {t`Check your connection. This page keeps trying, and your seat is kept.`}
      </DeadEnd>
    );
  }
  if (showing?.latest.replacedBy) return <Redirect to={`/g/${showing.latest.replacedBy}`} replace />;
  if (!showing || (showing.game.status !== "WAITING" && !code)) {
    return (
      <Page title={t`Table`}>
        <Loading>{t`Finding your table…`}</Loading>
      </Page>
    );
  }
  if (showing.game.status === "ABANDONED") {
    return (
      <DeadEnd title={t`This table has closed`}>
        {lastEvent === "GameRewound"
          ? t`The server’s database has lost this game.`
          : t`Everybody left, or nobody played here for seven days.`}
      </DeadEnd>
    );
  }
  const sharers = party?.guests.flatMap(({ key }) => reports[key] ?? []).sort((a, b) => a.seat - b.seat) ?? [];
  const arriving = party?.guests.some(({ key }) => reports[key] === undefined);
  const presence = arriving ? { connected: null, absent: [] } : { connected, absent };
  const sharing = party ? { party, sharers } : undefined;
  const talk = showing.talk.filter(({ event }) => !("speaker" in event && muted.includes(event.speaker)));
  const { catchUp, proceed } = playback;
  const changeRules = () => setChangingRules(true);
  return (
    <LiveContext
      value={{
        ...showing,
        ...presence,
        talk,
        spectators,
        lost,
        neighbour,
        sharing,
        venue,
        changeRules,
        catchUp,
        proceed,
      }}
    >
      <Suspense>{party && <Sharers game={showing.latest} party={party} reports={reports} report={report} />}</Suspense>
      <Suspense>{venue && <AtTable roomId={venue.id} report={setVenue} />}</Suspense>
      <Suspense>{changingRules && <RematchRules onClose={() => setChangingRules(false)} />}</Suspense>
      {lost && <Reconnecting />}
      <div className="game-page" data-stale={lost}>
        {showing.game.status === "WAITING" ? <WaitingRoom /> : code && <code.Table part={code.part} />}
      </div>
    </LiveContext>
  );
}
