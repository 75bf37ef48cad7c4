import { useEffect } from "react";
import { useQuery } from "urql";
import { explain } from "../api/errors";
import { graphql } from "../api/graphql";
import { Notice } from "../ui/Notice";
import { ListedTable, TableList } from "./TableList";

const MyGames = graphql(`query MyGames { me { games { ...ListedTable } } }`, [ListedTable]);

export function YourGames() {
  const [{ data, error }, refresh] = useQuery({ query: MyGames });

  useEffect(() => {
    const onReturn = () => document.hidden || refresh();
    document.addEventListener("visibilitychange", onReturn);
    return () => document.removeEventListener("visibilitychange", onReturn);
  }, [refresh]);

  if (error) return <Notice tone="danger">{explain(error)}</Notice>;
  if (!data?.me?.games.length) return null;
  return (
    <section className="panel stack" aria-labelledby="your-games">
      <h2 id="your-games">Your games</h2>
      <TableList tables={data.me.games} />
    </section>
  );
}
