import { useEffect, useState } from "react";
import { graphql, type ResultOf } from "../../api/graphql";
import { stayConnected } from "../../api/socket";
import { ListedTable, TableList } from "./TableList";

const LobbyUpdated = graphql(`subscription LobbyUpdated { lobbyUpdated { ...ListedTable } }`, [ListedTable]);

export function Lobby() {
  const [tables, setTables] = useState<ResultOf<typeof ListedTable>[] | null>(null);
  const [waiting, setWaiting] = useState(t`Connecting…`);

  useEffect(
    () =>
      stayConnected({
        open: (subscribe) => subscribe(LobbyUpdated, {}, (data) => setTables(data.lobbyUpdated)),
        onLost() {
          setTables(null);
          setWaiting(t`The server cannot be reached. Trying again…`);
        },
      }),
    [],
  );

  return (
    <section className="panel stack" aria-labelledby="lobby">
      <h2 id="lobby">{t`Open tables`}</h2>
      {tables?.length ? (
        <TableList tables={tables} />
      ) : (
        <p className="soft">
          {tables ? t`Nobody is waiting just now. List a table when you set it up, and it shows here.` : waiting}
        </p>
      )}
    </section>
  );
}
