import { LogOut } from "lucide-react";
import type { Game } from "../../kit/live/game";
import { useLive } from "../../kit/live/live";
import { useLeave } from "../../kit/setup/seating";
import { Button } from "../../kit/ui/Button";
import { Notice } from "../../kit/ui/Notice";
import { Chat } from "../table/Chat";
import { AddSharer } from "./AddSharer";
import { AnotherPlayer } from "./AnotherPlayer";
import { HostControls } from "./HostControls";
import { Invitation } from "./Invitation";
import { TableRules } from "./TableRules";

function SeatActions({ game }: { game: Game }) {
  const { leave, problem } = useLeave(game.id);
  const { sharing } = useLive();

  return (
    <>
      <div className="row waiting-actions">
        {!game.inRoom && <AddSharer game={game} />}
        {!sharing && !game.inRoom && <AnotherPlayer game={game} />}
        <Button look="danger" onClick={leave}>
          <LogOut /> {sharing ? t`We all leave` : t`Leave the table`}
        </Button>
      </div>
      <Notice tone="danger">{problem}</Notice>
    </>
  );
}

/** What a seated player has around the table. */
export function Panels({ hosting, company }: { hosting: boolean; company: boolean }) {
  const { game, lost } = useLive();
  return (
    <>
      <div className="stack">
        {/* A server that comes back may have another address to offer. */}
        {!lost && !game.inRoom && <Invitation id={game.id} />}
        <Notice>{game.inRoom && t`Everyone in the room sees this table on its page, and can sit down.`}</Notice>
        {hosting && <HostControls game={game} />}
      </div>
      <div className="stack waiting-company">
        {company && (
          <section className="panel stack waiting-chat" aria-labelledby="chat">
            <h2 id="chat">{t`Chat`}</h2>
            <Chat />
          </section>
        )}
        <SeatActions game={game} />
        <TableRules id={game.id} />
      </div>
    </>
  );
}
