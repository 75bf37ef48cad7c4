import { useQuery } from "urql";
import { explain } from "../api/errors";
import { graphql } from "../api/graphql";
import { Notice } from "../ui/Notice";
import { useHidden } from "../ui/useHidden";
import { ListedTable, TableList } from "./TableList";

const MyGames = graphql(`query MyGames { me { games { ...ListedTable } } }`, [ListedTable]);

export function YourGames() {
  // Asked again whenever the tab comes back into sight.
  const [{ data, error }] = useQuery({ query: MyGames, pause: useHidden() });

  if (error) return <Notice tone="danger">{explain(error)}</Notice>;
  if (!data?.me?.games.length) return null;
  return (
    <section className="panel stack" aria-labelledby="your-games">
      <h2 id="your-games">Your games</h2>
      <TableList tables={data.me.games} />
    </section>
  );
}
