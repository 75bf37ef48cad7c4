import { X } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import { useQuery } from "urql";
import { send } from "../../api/client";
import { graphql } from "../../api/graphql";
import { useGuest } from "../../api/guest";
import { useAction } from "../../api/useAction";
import { IconButton } from "../../kit/ui/Button";
import { Notice } from "../../kit/ui/Notice";
import { useHidden } from "../../kit/ui/useHidden";
import { ListedTable, TableList } from "./TableList";

const MyRematches = graphql(`query MyRematches { me { rematches { ...ListedTable } } }`, [ListedTable]);
const Decline = graphql(`mutation Decline($id: ID!) { leaveGame(id: $id) { id } }`);

const askEvery = 5_000;

/** The rematches that wait for this guest. An offer often comes just after they have left the result, so it asks again. */
export function useRematchOffers() {
  const token = useGuest()?.token;
  const pause = useHidden() || !token;
  const context = useMemo(() => ({ token }), [token]);
  const [{ data, fetching }, askAgain] = useQuery({ query: MyRematches, pause, context });
  const [awaited, setAwaited] = useState(fetching);
  if (awaited && !fetching) setAwaited(false);

  useEffect(() => {
    if (pause || fetching) return;
    const timer = setTimeout(askAgain, askEvery);
    return () => clearTimeout(timer);
  }, [pause, fetching, askAgain]);

  return { offers: (token && data?.me?.rematches) || [], awaited, askAgain };
}

export function RematchOffers({ offers, askAgain }: ReturnType<typeof useRematchOffers>) {
  const { run, problem } = useAction();
  if (offers.length === 0) return null;
  return (
    <section className="panel stack your-games" aria-labelledby="rematch-offers">
      <h2 id="rematch-offers">{t`Another game?`}</h2>
      {offers.map((offer) => (
        <div key={offer.id} className="rematch-offer">
          <TableList tables={[offer]} />
          <IconButton
            label={t`Decline the rematch`}
            onClick={() => run(() => send(Decline, { id: offer.id }).then(() => askAgain()))}
          >
            <X />
          </IconButton>
        </div>
      ))}
      <Notice tone="danger">{problem}</Notice>
    </section>
  );
}
