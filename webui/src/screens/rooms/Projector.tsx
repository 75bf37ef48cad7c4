import "./RoomPage.css";
import "./Projector.css";
import { ChevronLeft, Crown, Maximize } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Link } from "wouter";
import { useHome } from "../../kit/games";
import { useTitle } from "../../kit/page/Page";
import { Button, IconButton } from "../../kit/ui/Button";
import { WayIn } from "./Invite";
import { Podium } from "./Podium";
import { RoomGate } from "./RoomGate";
import { attendanceOf, isFinal, isNews, type Room, type RoomTable, type Standing, type Tournament } from "./room";
import { CsvButton, played, pointsOf } from "./Standings";
import { Conduct, isOver, progressOf, stageOf, tableName } from "./TournamentPanel";

const pageLasts = 8_000;

type WallProps<Item> = {
  title: string;
  items: Item[];
  /** The most that stay legible. */
  columns: number;
  rows: number;
  children: (item: Item) => ReactNode;
};

/** Fills its space with a list, in type as large as fits. Nobody can scroll a wall, so a long list turns its own pages. */
function Wall<Item>({ title, items, children, ...most }: WallProps<Item>) {
  const [turns, setTurns] = useState(0);
  const size = most.columns * most.rows;
  const pages = Math.max(1, Math.ceil(items.length / size));
  useEffect(() => {
    if (pages === 1) return;
    const timer = setInterval(() => setTurns((turned) => turned + 1), pageLasts);
    return () => clearInterval(timer);
  }, [pages]);

  const page = turns % pages;
  const count = Math.max(1, Math.min(items.length, size));
  const columns = Math.ceil(count / most.rows);
  const rows = Math.max(Math.ceil(count / columns), Math.ceil(most.rows * 0.6));
  return (
    <section className="wall" aria-label={title}>
      <h2>
        {title} {pages > 1 && <small>{t`Page ${page + 1} of ${pages}`}</small>}
      </h2>
      <ul className="plain-list" style={{ "--columns": columns, "--rows": rows }}>
        {items.slice(page * size, (page + 1) * size).map(children)}
      </ul>
    </section>
  );
}

function Arrivals({ room }: { room: Room }) {
  // The latest first, since it is they who look for their name.
  const here = room.members.filter((member) => member.here).reverse();
  return (
    <Wall title={attendanceOf(room)} items={here} columns={3} rows={16}>
      {({ id, name }) => (
        <li key={id} className="wall-line">
          <bdi>{name}</bdi>
        </li>
      )}
    </Wall>
  );
}

function Ranking({ title, standings }: { title: string; standings: Standing[] }) {
  return (
    <Wall title={title} items={standings} columns={2} rows={16}>
      {(standing) => (
        <li key={standing.member.id} className="wall-line">
          {standing.games > 0 && (
            <span className="place" data-place={standing.place}>
              {standing.place}
            </span>
          )}
          <bdi>{standing.member.name}</bdi> {standing.games > 0 && <b>{pointsOf(standing)}</b>}
        </li>
      )}
    </Wall>
  );
}

function stateOf(table: RoomTable) {
  if (table.status === "WAITING") return t`Sitting down`;
  if (isOver(table)) return t`Finished`;
  return table.rounds === 0 ? t`Playing` : t`Round ${table.rounds + 1}`;
}

function TableCard({ name, table }: { name: string; table: RoomTable }) {
  return (
    <li className="wall-table" data-over={isOver(table)}>
      <h3>
        {name} <small>{stateOf(table)}</small>
      </h3>
      {table.seats.map(({ index, name, cardCount }) => (
        <p key={index}>
          <bdi>{name}</bdi>{" "}
          {table.winners.includes(index) && <Crown fill="currentColor" role="img" aria-label={t`Winner`} />}
          {table.status === "PLAYING" && <b className="wall-cards">{cardCount}</b>}
        </p>
      ))}
      {table.awaited.map(({ name }) => (
        <p key={name} data-awaited>
          <bdi>{name}</bdi> …
        </p>
      ))}
    </li>
  );
}

type Named = { name: string; table: RoomTable };

function TableWall({ title, tables }: { title: string; tables: Named[] }) {
  const seats = Math.max(...tables.map(({ table }) => table.seatCount));
  // With more than fit, the hall wants to know who is still playing.
  const rows = seats > 4 ? 2 : seats > 2 ? 3 : 5;
  const shown = tables.length > 3 * rows ? tables.filter(({ table }) => !isOver(table)) : tables;
  return (
    <div className="table-wall" style={{ "--lines": seats + 2.2 }}>
      <Wall title={title} items={shown} columns={3} rows={rows}>
        {(each) => <TableCard key={each.table.id} {...each} />}
      </Wall>
    </div>
  );
}

function Contest({ room, tournament }: { room: Room; tournament: Tournament }) {
  const { finished, roundOver, standings, progress } = tournament;
  const tables = progress.map((table, index) => ({ name: tableName(tournament, index), table }));
  return (
    <>
      {finished && <Podium standings={standings} />}
      {!finished && roundOver && <WayIn room={room} />}
      {!roundOver && <TableWall title={progressOf(tournament)} tables={tables} />}
      <Ranking
        title={finished && isFinal(tournament) ? t`The top table, then by points` : t`Standings`}
        standings={finished ? played(standings) : standings}
      />
    </>
  );
}

function Stage({ tournament }: { tournament: Tournament }) {
  return (
    <p>
      {useHome(tournament.kind).title} · <b>{stageOf(tournament)}</b>
    </p>
  );
}

function Screen({ room, connection }: { room: Room; connection: ReactNode }) {
  useTitle(t`Projector · ${room.name}`);
  // A podium stays up until it is put away for the next arrivals.
  const [putAway, setPutAway] = useState<string>();
  const tournament = isNews(room) && room.tournament?.id !== putAway ? room.tournament : null;
  const playing = tournament && !tournament.roundOver;
  return (
    <main className="projector felt">
      <header>
        <div>
          <h1>
            <bdi>{room.name}</bdi>
          </h1>
          {tournament && <Stage tournament={tournament} />}
        </div>
        {playing && <WayIn room={room} />}
      </header>
      <div className="projector-body">
        {tournament ? (
          <Contest room={room} tournament={tournament} />
        ) : (
          <>
            <WayIn room={room} />
            <Arrivals room={room} />
          </>
        )}
      </div>
      <footer className="row">
        <Link href={`/r/${room.id}`} className="button" data-look="quiet">
          <ChevronLeft /> {t`Back to the room`}
        </Link>
        {connection}
        {tournament && <Conduct room={room} tournament={tournament} />}
        {tournament?.finished && (
          <div className="row">
            <CsvButton room={room} title={t`Tournament`} standings={tournament.standings} />
            <Button look="quiet" onClick={() => setPutAway(tournament.id)}>{t`Show the code`}</Button>
          </div>
        )}
        {document.fullscreenEnabled && (
          <IconButton label={t`Full screen`} onClick={toggleFullScreen}>
            <Maximize />
          </IconButton>
        )}
      </footer>
    </main>
  );
}

const toggleFullScreen = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

export function Projector({ id }: { id: string }) {
  return (
    <RoomGate id={id} projected>
      {(room, connection) => <Screen room={room} connection={connection} />}
    </RoomGate>
  );
}
