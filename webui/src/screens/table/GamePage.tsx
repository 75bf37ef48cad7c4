import "./GamePage.css";
import { WifiOff } from "lucide-react";
import { LiveContext } from "../../kit/live/live";
import { useNeighbour } from "../../kit/live/useNeighbour";
import { DeadEnd } from "../../kit/page/DeadEnd";
import { Page } from "../../kit/page/Page";
import { Loading } from "../../kit/ui/Notice";
import { WaitingRoom } from "../waiting/WaitingRoom";
import { useLiveGame } from "./useLiveGame";
import { useTableCode } from "./useTableCode";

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
  const { showing, known, playback, connection, connected, absent } = useLiveGame(id);
  const neighbour = useNeighbour(showing?.latest, playback);
  const code = useTableCode(known);
  const lost = connection === "lost";

  if (connection === "no such game") {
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
  if (!showing || (showing.game.status !== "WAITING" && !code)) {
    return (
      <Page title={t`Table`}>
        <Loading>{t`Finding your table…`}</Loading>
      </Page>
    );
  }
  if (showing.game.status === "ABANDONED") {
    const lostGame = showing.log.at(-1)?.event.__typename === "GameRewound";
    return (
      <DeadEnd title={t`This table has closed`}>
        {lostGame
          ? t`The server’s database has lost this game.`
          : t`Everybody left, or nobody played here for seven days.`}
      </DeadEnd>
    );
  }
  return (
    <LiveContext
      value={{ ...showing, connected, absent, lost, neighbour, catchUp: playback.catchUp, proceed: playback.proceed }}
    >
      {lost && <Reconnecting />}
      <div className="game-page" data-stale={lost}>
        {showing.game.status === "WAITING" ? <WaitingRoom /> : code && <code.Table part={code.part} />}
      </div>
    </LiveContext>
  );
}
