import "./Table.css";
import { ChevronLeft, CircleHelp, ListOrdered, Menu } from "lucide-react";
import { Link } from "wouter";
import { Tally } from "../../kit/board/Tally";
import { useHome } from "../../kit/games";
import { hasCompany } from "../../kit/live/game";
import { type TablePart, useLive } from "../../kit/live/live";
import { riggedWarning } from "../../kit/live/summary";
import { DialogButton } from "../../kit/ui/DialogButton";
import { Chat } from "./Chat";
import { ChatButton } from "./ChatButton";
import { Announcer, Log } from "./Log";
import { PassedBoard } from "./PassedBoard";
import { Spectators } from "./Spectators";
import { TableMenu } from "./TableMenu";
import { useAlerts } from "./useAlerts";

function LogAndChat() {
  const { game, talk } = useLive();
  const company = talk.length > 0 || hasCompany(game);
  return (
    <>
      <Log />
      {company && (
        <div className="table-chat stack">
          <h3>{t`Chat`}</h3>
          <Chat />
        </div>
      )}
    </>
  );
}

export function Table({ part }: { part: TablePart }) {
  const { game, rewinds, redactions, sharing, venue } = useLive();
  const fresh = rewinds + redactions;
  const { Board, Rules, Scores } = part;
  const { title } = useHome(game.kind);
  useAlerts(part);

  return (
    <div className="table">
      <header className="table-head">
        <Link
          href={venue ? `/r/${venue.id}` : "/"}
          className="button icon-button"
          aria-label={venue ? t`Back to the room` : t`Home`}
          title={venue ? t`Back to the room. Your seat is kept.` : t`Home. Your seat is kept.`}
        >
          <ChevronLeft />
        </Link>
        <div className="table-title">
          <h1>{title}</h1>
          <p>
            {t`Round ${game.board?.round ?? 0}`} {game.rigged && <b title={riggedWarning()}>{t`Rigged`}</b>}{" "}
            <Spectators />
          </p>
        </div>
        <DialogButton title={t`Rules`} icon={<CircleHelp />}>
          <Rules />
        </DialogButton>
        <DialogButton title={t`Score sheet`} icon={<ListOrdered />}>
          <Tally game={game} />
          <Scores />
        </DialogButton>
        <ChatButton title={t`Log and chat`}>
          <LogAndChat />
        </ChatButton>
        <DialogButton title={t`Menu`} icon={<Menu />}>
          <TableMenu />
        </DialogButton>
      </header>
      {sharing ? <PassedBoard key={fresh} part={part} sharing={sharing} /> : <Board key={fresh} />}
      <aside className="table-side" aria-label={t`Log and chat`}>
        <h2>{t({ message: "Log", comment: "What has happened in the game." })}</h2>
        <LogAndChat />
      </aside>
      <Announcer />
    </div>
  );
}
