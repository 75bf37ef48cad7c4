import { ChevronRight, Smartphone } from "lucide-react";
import { use } from "react";
import { Link } from "wouter";
import { graphql, type ResultOf } from "../../api/graphql";
import { listOf } from "../../api/language";
import { isShared } from "../../api/party";
import { Games, ofKind } from "../../kit/games";
import { freeSeats } from "../../kit/live/game";
import { summaryOf } from "../../kit/live/summary";

export const ListedTable = graphql(
  `fragment ListedTable on Game { id kind status summary turnSeconds rigged seatCount mySeat invited turn seats { name level sharesDeviceWith } awaited { name } }`,
);

export type Table = ResultOf<typeof ListedTable>;

const deviceOf = ({ seats }: Table, seat: number | null) => seats[seat ?? -1]?.sharesDeviceWith ?? seat;

/** Whether the game waits for this player, or for one who shares the device. */
export function myTurn(table: Table) {
  const { id, turn, mySeat } = table;
  return turn !== null && (isShared(id) ? deviceOf(table, turn) === deviceOf(table, mySeat) : turn === mySeat);
}

function stateOf(table: Table) {
  if (table.invited) return t`Rematch`;
  if (myTurn(table) && isShared(table.id)) return t`${table.seats[table.turn ?? -1]?.name ?? ""}’s turn`;
  if (table.status !== "WAITING") return myTurn(table) ? t`Your turn` : t`Playing`;
  return plural(freeSeats(table), { 0: "Seats kept", one: "# seat free", other: "# seats free" });
}

export function TableList({ tables }: { tables: Table[] }) {
  const games = use(Games);
  return (
    <ul className="plain-list table-list">
      {tables.map((table) => (
        <li key={table.id}>
          <Link href={`/g/${table.id}`}>
            <span className="table-list-names">
              <b>
                {ofKind(games, table.kind).title} {table.rigged && t`(rigged)`}{" "}
                {isShared(table.id) && <Smartphone role="img" aria-label={t`(pass and play)`} />}
              </b>{" "}
              <span className="soft">{listOf(table.seats.map((seat) => seat.name))}</span>
            </span>{" "}
            <span className="table-list-state" data-urgent={myTurn(table) || table.invited}>
              {stateOf(table)}
            </span>
            <ChevronRight /> {table.status === "WAITING" && <small className="soft">{summaryOf(table)}</small>}
          </Link>
        </li>
      ))}
    </ul>
  );
}
