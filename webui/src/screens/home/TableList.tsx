import { ChevronRight } from "lucide-react";
import { use } from "react";
import { Link } from "wouter";
import { graphql, type ResultOf } from "../../api/graphql";
import { listOf } from "../../api/language";
import { Games, ofKind } from "../../kit/games";
import { freeSeats } from "../../kit/live/game";
import { summaryOf } from "../../kit/live/summary";

export const ListedTable = graphql(
  `fragment ListedTable on Game { id kind status summary turnSeconds rigged seatCount mySeat turn seats { name level } awaited { name } }`,
);

export type Table = ResultOf<typeof ListedTable>;

export const myTurn = (table: Table) => table.turn !== null && table.turn === table.mySeat;

function stateOf(table: Table) {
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
                {ofKind(games, table.kind).title} {table.rigged && t`(rigged)`}
              </b>{" "}
              <span className="soft">{listOf(table.seats.map((seat) => seat.name))}</span>
            </span>{" "}
            <span className="table-list-state" data-urgent={myTurn(table)}>
              {stateOf(table)}
            </span>
            <ChevronRight /> {table.status === "WAITING" && <small className="soft">{summaryOf(table)}</small>}
          </Link>
        </li>
      ))}
    </ul>
  );
}
