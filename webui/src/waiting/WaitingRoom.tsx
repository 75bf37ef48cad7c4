import "./WaitingRoom.css";
import { CircleHelp, LogOut } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { send, takeName } from "../api/client";
import { typedName } from "../api/guest";
import { useAction } from "../api/useAction";
import { type Game, hasCompany, nameAt } from "../game/game";
import { kinds } from "../game/kinds";
import { useLive } from "../game/live";
import { riggedWarning, termsOf } from "../game/terms";
import { LeaveGame, sitDown } from "../setup/seating";
import { ActionBar } from "../shell/ActionBar";
import { Page } from "../shell/Page";
import { Chat } from "../table/Chat";
import { ChatButton } from "../table/ChatButton";
import { Announcer } from "../table/Log";
import { Button } from "../ui/Button";
import { DialogButton } from "../ui/DialogButton";
import { Notice } from "../ui/Notice";
import { gameNames } from "../ui/words";
import { AnotherPlayer } from "./AnotherPlayer";
import { HostControls } from "./HostControls";
import { Invitation } from "./Invitation";
import { JoinForm } from "./JoinForm";
import { Seats } from "./Seats";
import { StartButton } from "./StartButton";

function Welcome({ game, removed }: { game: Game; removed: boolean }) {
  async function join(name: string) {
    await takeName(name);
    await sitDown(game);
  }

  return (
    <section className="panel stack waiting-welcome" aria-labelledby="welcome">
      <h2 id="welcome">{game.host === null ? "Take a seat" : `${nameAt(game, game.host)} invites you`}</h2>
      <Notice tone="warning">{removed && "The host has removed you from this table."}</Notice>
      <JoinForm initialName={typedName()} action="Join the game" onJoin={join} />
      <p className="soft">Or just stay on this page to watch.</p>
    </section>
  );
}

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

/** Whether the host has taken away the seat that this page had. */
function useRemoved() {
  const { game, log } = useLive();
  const [myName, setMyName] = useState("");
  if (game.mySeat !== null && myName !== nameAt(game, game.mySeat)) setMyName(nameAt(game, game.mySeat));
  return log.some(({ event }) => event.__typename === "PlayerLeft" && event.removed && event.name === myName);
}

export function WaitingRoom() {
  const { game, lost } = useLive();
  const { Rules } = kinds[game.kind];
  const seated = game.mySeat !== null;
  const removed = useRemoved();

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
        {!seated && <Welcome game={game} removed={removed} />}
        <div className="waiting-table stack">
          <Seats />
          {game.seriesGame > 1 && <p className="soft">The others have been offered this rematch.</p>}
        </div>
        {seated && (
          <>
            <div className="stack">
              {/* A server that comes back may have another address to offer. */}
              {!lost && <Invitation id={game.id} />}
              {game.mySeat === game.host && <HostControls game={game} />}
            </div>
            <div className="stack waiting-company">
              {hasCompany(game) && (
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
            {game.mySeat === game.host ? (
              <StartButton game={game} />
            ) : (
              <p className="soft">
                The game starts when every seat is taken, or when <bdi>{nameAt(game, game.host)}</bdi> says.
              </p>
            )}
            {hasCompany(game) && (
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
