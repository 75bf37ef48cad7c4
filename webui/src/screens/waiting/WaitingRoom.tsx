import "./WaitingRoom.css";
import { CircleHelp } from "lucide-react";
import { Suspense, useMemo } from "react";
import { listOf } from "../../api/language";
import { lazyLoad } from "../../api/lazyLoad";
import { useHome } from "../../kit/games";
import { awaitedPeople, hasCompany, nameAt } from "../../kit/live/game";
import { useLive } from "../../kit/live/live";
import { riggedWarning, summaryOf } from "../../kit/live/summary";
import { ActionBar } from "../../kit/page/ActionBar";
import { Page } from "../../kit/page/Page";
import { WayBack } from "../../kit/page/WayBack";
import { ReportButton } from "../../kit/report/ReportButton";
import { DialogButton } from "../../kit/ui/DialogButton";
import { Loading, Notice } from "../../kit/ui/Notice";
import { Chat } from "../table/Chat";
import { ChatButton } from "../table/ChatButton";
import { Announcer } from "../table/Log";
import { loadTable } from "../table/useTableCode";
import { Removed } from "./Removed";
import { Reserved } from "./Reserved";
import { Seats } from "./Seats";
import { StartButton } from "./StartButton";
import { TableRules } from "./TableRules";
import { Welcome } from "./Welcome";

// Not loaded with an invitation, whose first visitor has no seat.
const Panels = lazyLoad(async () => (await import("./Panels")).Panels);

export function WaitingRoom() {
  const { game, talk, venue } = useLive();
  const home = useHome(game.kind);
  const { title } = home;
  const Rules = useMemo(() => lazyLoad(async () => (await loadTable(home)).part.Rules), [home]);
  const seated = game.mySeat !== null;
  // A tournament's table is over its waiting in seconds, and has nothing to arrange.
  const settled = seated && !game.reserved;
  const hosting = seated && game.mySeat === game.host;
  const awaited = awaitedPeople(game);
  const company = hasCompany(game) || awaited.length > 0 || talk.length > 0;

  return (
    <Page title={t`Waiting for players · ${title}`}>
      <div className="waiting-head">
        <div>
          {venue && <WayBack room={venue} />}
          <h1>{title}</h1>
          <p className="soft">
            {game.seriesGame > 1 && `${t`Rematch, game ${game.seriesGame}`} · `}
            {summaryOf(game)}
          </p>
        </div>
        <DialogButton title={t`Rules`} icon={<CircleHelp />}>
          <Rules />
        </DialogButton>
      </div>
      <Notice tone="warning">{game.rigged && riggedWarning()}</Notice>
      <div className="waiting" data-seated={settled}>
        {!settled && (
          <div className="stack">
            {game.reserved ? <Reserved /> : <Welcome game={game} />}
            <TableRules id={game.id} />
          </div>
        )}
        <div className="waiting-table stack">
          <Seats />
          {awaited.length > 0 && !game.reserved && (
            <p className="soft">{t`Waiting for ${listOf(awaited)} to join the rematch.`}</p>
          )}
          {hosting && <Removed game={game} />}
          {!seated && <ReportButton table={game.id} />}
        </div>
        {settled && (
          <Suspense fallback={<Loading />}>
            <Panels hosting={hosting} company={company} />
          </Suspense>
        )}
      </div>
      {settled && (
        <div className="waiting-bar">
          <ActionBar>
            {hosting ? (
              <StartButton game={game} />
            ) : (
              <p className="soft">
                <Trans>The game starts when every seat is taken, or when {nameAt(game, game.host)} says.</Trans>
              </p>
            )}
            {company && (
              <ChatButton title={t`Chat`}>
                <Chat />
              </ChatButton>
            )}
          </ActionBar>
        </div>
      )}
      <Announcer />
    </Page>
  );
}
