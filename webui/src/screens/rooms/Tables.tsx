import { i18n } from "@lingui/core";
import { ChevronRight, Plus } from "lucide-react";
import { type ReactNode, use } from "react";
import { Link } from "wouter";
import { listOf } from "../../api/language";
import { Games, ofKind } from "../../kit/games";
import { freeSeats } from "../../kit/live/game";
import { setupPath } from "../../kit/setup/setup";
import { ButtonLink } from "../../kit/ui/Button";
import { Panel, useFew } from "./Panel";
import type { Room, RoomTable } from "./room";

type RowProps = { href: string; title: string; names: string[]; state: string; urgent?: boolean; children?: ReactNode };

export function TableRow({ href, title, names, state, urgent, children }: RowProps) {
  return (
    <li>
      <Link href={href}>
        <span className="table-list-names">
          <b>{title}</b> <span className="soft">{listOf(names)}</span>
        </span>{" "}
        <span className="table-list-state" data-urgent={urgent}>
          {state}
        </span>
        <ChevronRight /> {children && <small className="soft">{children}</small>}
      </Link>
    </li>
  );
}

export const namesAt = ({ seats, awaited }: RoomTable) => [...seats, ...awaited].map(({ name }) => name);

function stateOf(table: RoomTable, room: Room) {
  if (table.id === room.myTable?.id) return t`Your table`;
  if (table.status !== "WAITING") return t`Watch`;
  return plural(freeSeats(table), { 0: "Seats kept", one: "# seat free", other: "# seats free" });
}

export function Tables({ room }: { room: Room }) {
  const games = use(Games);
  const waits = ({ status }: RoomTable) => status === "WAITING";
  const mine = ({ id }: RoomTable) => id === room.myTable?.id;
  const [shown, more] = useFew([...room.tables.filter(waits), ...room.tables.filter((each) => !waits(each))], 6, mine);
  return (
    <Panel title={t`Tables`}>
      {shown.length > 0 ? (
        <ul className="plain-list table-list">
          {shown.map((table) => (
            <TableRow
              key={table.id}
              href={`/g/${table.id}`}
              title={ofKind(games, table.kind).title}
              names={namesAt(table)}
              state={stateOf(table, room)}
              urgent={mine(table)}
            >
              {waits(table) && table.summary.join(" · ")}
            </TableRow>
          ))}
        </ul>
      ) : (
        <p className="soft">
          {room.me.plays
            ? t`No table is open. Any member can open one, and the others see it here at once.`
            : t`No table is open. Members who play can open one. To join in, switch on “I play too” in the room settings.`}
        </p>
      )}
      {more}
      {room.me.plays && (
        <div className="row buttons">
          {games.map(({ kind, title }) => (
            <ButtonLink key={kind} href={`${setupPath(kind)}?room=${room.id}`}>
              <Plus /> {t`Play ${title}`}
            </ButtonLink>
          ))}
        </div>
      )}
    </Panel>
  );
}

export function RecentGames({ room }: { room: Room }) {
  const games = use(Games);
  const [shown, more] = useFew(room.recentGames, 4);
  if (shown.length === 0) return null;
  return (
    <Panel title={t`Recent games`}>
      <ul className="plain-list table-list">
        {shown.map(({ id, kind, pruned, finishedAt, players }) => {
          const winners = players
            .filter(({ won }) => won)
            .map(({ name, left }) => (left ? t`a bot for ${name}` : name));
          return (
            <TableRow
              key={id}
              href={`/g/${id}/replay`}
              title={winners.length > 0 ? t`Won by ${listOf(winners)}` : t`Nobody won`}
              names={players.map(({ name }) => name)}
              state={pruned ? t`Moves no longer kept` : t`Replay`}
            >
              {ofKind(games, kind).title} · {i18n.date(finishedAt, { dateStyle: "medium", timeStyle: "short" })}
            </TableRow>
          );
        })}
      </ul>
      {more}
    </Panel>
  );
}
