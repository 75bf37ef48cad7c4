import { useMemo, useState } from "react";
import { useQuery } from "urql";
import { explain } from "../../api/errors";
import { graphql } from "../../api/graphql";
import { useGuest } from "../../api/guest";
import { Button } from "../../kit/ui/Button";
import { Notice } from "../../kit/ui/Notice";
import { useHidden } from "../../kit/ui/useHidden";
import { ListedTable, myTurn, type Table, TableList } from "./TableList";

const Mine = graphql(`query Mine { me { games { ...ListedTable } rooms { id name me { organiser plays } } } }`, [
  ListedTable,
]);
export const MyGames = graphql(`query MyGames { me { games { ...ListedTable } } }`, [ListedTable]);

/** How many games are listed at first, so that a new one is never far down. */
const few = 2;

/** The guest's unfinished games, and rooms. They are awaited until the page's first answer has come. */
export function useYourGames() {
  const token = useGuest()?.token;
  const hidden = useHidden();
  // Asked again whenever the tab comes back into sight, or plays as someone else.
  const context = useMemo(() => ({ token }), [token]);
  const [{ data, error, fetching }] = useQuery({ query: Mine, pause: hidden || !token, context });
  const [awaited, setAwaited] = useState(fetching);
  if (awaited && !fetching) setAwaited(false);
  return { games: data?.me?.games ?? [], rooms: data?.me?.rooms ?? [], error, awaited };
}

export function YourGames({ games, error }: { games: Table[]; error: unknown }) {
  const [all, setAll] = useState(false);
  if (error) return <Notice tone="danger">{explain(error)}</Notice>;
  if (games.length === 0) return null;

  const urgentFirst = [...games.filter(myTurn), ...games.filter((game) => !myTurn(game))];
  return (
    <section className="panel stack your-games" aria-labelledby="your-games">
      <h2 id="your-games">{t`Your games`}</h2>
      <TableList tables={all ? urgentFirst : urgentFirst.slice(0, few)} />
      {games.length > few && (
        <Button look="quiet" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? t`Show fewer` : t`Show all ${games.length}`}
        </Button>
      )}
    </section>
  );
}
