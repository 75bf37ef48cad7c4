import { ChevronRight } from "lucide-react";
import { Link } from "wouter";
import { graphql, type ResultOf } from "../../api/graphql";
import { freeSeats, TableTerms } from "../../kit/live/game";
import { termsOf } from "../../kit/live/terms";
import { count, gameNames, listOf } from "../../kit/ui/words";

export const ListedTable = graphql(
  `fragment ListedTable on Game { id kind rigged seatCount mySeat turn seats { name } awaited { name } ...TableTerms }`,
  [TableTerms],
);

export type Table = ResultOf<typeof ListedTable>;

export const myTurn = (table: Table) => table.turn !== null && table.turn === table.mySeat;

function stateOf(table: Table) {
  if (table.status === "WAITING") return freeSeats(table) ? `${count(freeSeats(table), "seat")} free` : "Seats kept";
  return myTurn(table) ? "Your turn" : "Playing";
}

export function TableList({ tables }: { tables: Table[] }) {
  return (
    <ul className="plain-list table-list">
      {tables.map((table) => (
        <li key={table.id}>
          <Link href={`/g/${table.id}`}>
            <span className="table-list-names">
              <b>
                {gameNames[table.kind]}
                {table.rigged && " (rigged)"}
              </b>{" "}
              <span className="soft">{listOf(table.seats.map((seat) => seat.name))}</span>
            </span>{" "}
            <span className="table-list-state" data-urgent={myTurn(table)}>
              {stateOf(table)}
            </span>
            <ChevronRight />{" "}
            {table.status === "WAITING" && <small className="soft">{termsOf(table).join(" · ")}</small>}
          </Link>
        </li>
      ))}
    </ul>
  );
}
