import "./WaitingRoom.css";
import { CircleHelp, LogOut } from "lucide-react";
import { useLocation } from "wouter";
import { send } from "../api/client";
import { useAction } from "../api/useAction";
import { awaitedPeople, type Game, hasCompany, nameAt } from "../game/game";
import { kinds } from "../game/kinds";
import { useLive } from "../game/live";
import { riggedWarning, termsOf } from "../game/terms";
import { LeaveGame } from "../setup/seating";
import { ActionBar } from "../shell/ActionBar";
import { Page } from "../shell/Page";
import { Chat } from "../table/Chat";
import { ChatButton } from "../table/ChatButton";
import { Announcer } from "../table/Log";
import { Button } from "../ui/Button";
import { DialogButton } from "../ui/DialogButton";
import { Notice } from "../ui/Notice";
import { gameNames, listOf } from "../ui/words";
import { AnotherPlayer } from "./AnotherPlayer";
import { HostControls } from "./HostControls";
import { Invitation } from "./Invitation";
import { Removed } from "./Removed";
import { Seats } from "./Seats";
import { StartButton } from "./StartButton";
import { Welcome } from "./Welcome";

function SeatActions({ game }: { game: Game }) {
  const [, navigate] = useLocation();
  const { run, problem } = useAction();

  async function leave() {
    await send(LeaveGame, { id: game.id });
    navigate("/");
  }

  return (
    <>
      <div className="row waiting-actions">
        <AnotherPlayer game={game} />
        <Button look="danger" onClick={() => run(leave)}>
          <LogOut /> Leave the table
        </Button>
      </div>
      <Notice tone="danger">{problem}</Notice>
    </>
  );
}

export function WaitingRoom() {
  const { game, lost, talk } = useLive();
  const { Rules } = kinds[game.kind];
  const seated = game.mySeat !== null;
  const hosting = seated && game.mySeat === game.host;
  const awaited = awaitedPeople(game);
  const company = hasCompany(game) || awaited.length > 0 || talk.length > 0;

  return (
    <Page title={`Waiting for players · ${gameNames[game.kind]}`}>
      <div className="waiting-head">
        <div>
          <h1>{gameNames[game.kind]}</h1>
          <p className="soft">
            {game.seriesGame > 1 && `Rematch, game ${game.seriesGame} · `}
            {termsOf(game).join(" · ")}
          </p>
        </div>
        <DialogButton title="Rules" icon={<CircleHelp />}>
          <Rules game={game} />
        </DialogButton>
      </div>
      <Notice tone="warning">{game.rigged && riggedWarning}</Notice>
      <div className="waiting" data-seated={seated}>
        {!seated && <Welcome game={game} />}
        <div className="waiting-table stack">
          <Seats />
          {awaited.length > 0 && <p className="soft">Waiting for {listOf(awaited)} to join the rematch.</p>}
          {hosting && <Removed game={game} />}
        </div>
        {seated && (
          <>
            <div className="stack">
              {/* A server that comes back may have another address to offer. */}
              {!lost && <Invitation id={game.id} />}
              {hosting && <HostControls game={game} />}
            </div>
            <div className="stack waiting-company">
              {company && (
                <section className="panel stack waiting-chat" aria-labelledby="chat">
                  <h2 id="chat">Chat</h2>
                  <Chat />
                </section>
              )}
              <SeatActions game={game} />
            </div>
          </>
        )}
      </div>
      {seated && (
        <div className="waiting-bar">
          <ActionBar>
            {hosting ? (
              <StartButton game={game} />
            ) : (
              <p className="soft">
                The game starts when every seat is taken, or when <bdi>{nameAt(game, game.host)}</bdi> says.
              </p>
            )}
            {company && (
              <ChatButton title="Chat">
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
