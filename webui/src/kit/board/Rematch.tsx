import { RotateCcw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { send } from "../../api/client";
import { graphql } from "../../api/graphql";
import { useAction } from "../../api/useAction";
import { useLive } from "../live/live";
import type { Neighbour } from "../live/useNeighbour";
import { justSeated, sitAgain } from "../setup/seating";
import { Button, ButtonLink } from "../ui/Button";
import { Notice } from "../ui/Notice";

const OpenRematch = graphql(
  `mutation Rematch($id: ID!) { rematch(gameId: $id) { id commitment status newRules summary } }`,
);

/** What to say of the rematch, and the words of the way on: play takes a seat, and visit only leads to its table. */
type Offer = { news?: string } & ({ play: string } | { visit: string });

function offerOf(rematch: Neighbour | null): Offer {
  if (!rematch) return { play: t`Rematch` };
  const { status, seats, host, mySeat, myDeparture } = rematch;
  if (status === "FINISHED") return { news: t`The rematch has been played.`, play: t`Play again` };
  const unseenRules = { news: t`The rematch has new rules.`, visit: t`See the rematch` };
  if (rematch.replacedBy) return unseenRules;
  if (status === "ABANDONED") return { news: t`The rematch was called off.`, play: t`Rematch` };
  if (mySeat !== null) return { news: t`You have a seat in the rematch.`, visit: t`Back to the rematch` };
  if (myDeparture === "REMOVED")
    return { news: t`The host removed you from the rematch.`, visit: t`Watch the rematch` };
  if (status === "PLAYING") return { news: t`The rematch is under way without you.`, visit: t`Watch the rematch` };
  if (rematch.newRules) return unseenRules;
  const offerer = seats[host ?? -1];
  return offerer ? { news: t`${offerer.name} offers a rematch.`, play: t`Join the rematch` } : { play: t`Rematch` };
}

/** A player's way on from the result, which follows the rematch as it stands. The children are the other buttons. */
export function Rematch({ children }: { children: ReactNode }) {
  const { game, neighbour } = useLive();
  const [, navigate] = useLocation();
  const { run, busy, problem } = useAction();
  // The offer holds still while it is being taken, since the player's own seat is no news to them.
  const [taken, setTaken] = useState<Neighbour | null>(null);
  const offer = offerOf(busy ? taken : neighbour);

  async function play() {
    setTaken(neighbour);
    const { rematch: next } = await send(OpenRematch, { id: game.id });
    // Nobody is seated under rules that they have not seen.
    if (next.status === "WAITING" && !next.newRules && next.summary.join() === game.summary.join()) {
      await sitAgain(next, game.id);
      justSeated.add(next.id);
    }
    navigate(`/g/${next.id}`);
  }

  return (
    <>
      <p role="status" className="soft">
        {offer.news}
      </p>
      <div className="row">
        {"play" in offer ? (
          <Button look="primary" aria-busy={busy} onClick={() => run(play)}>
            <RotateCcw /> {offer.play}
          </Button>
        ) : (
          <ButtonLink look="primary" href={`/g/${neighbour?.id}`}>
            {offer.visit}
          </ButtonLink>
        )}
        {children}
      </div>
      <Notice tone="danger">{problem}</Notice>
    </>
  );
}
