import { useState } from "react";
import { takeName } from "../../api/client";
import { typedName } from "../../api/guest";
import { listOf } from "../../api/language";
import { useAction } from "../../api/useAction";
import { useHome } from "../../kit/games";
import { awaitedPeople, freeSeats, type Game, nameAt } from "../../kit/live/game";
import { useLive } from "../../kit/live/live";
import type { Venue } from "../../kit/live/venue";
import { sitAgain } from "../../kit/setup/seating";
import { Button } from "../../kit/ui/Button";
import { Notice } from "../../kit/ui/Notice";
import { loadTable } from "../table/useTableCode";
import { JoinForm } from "./JoinForm";

/** Why a visitor cannot sit down, if they cannot. Room is made for anyone of the series. */
function obstacleAt(game: Game, venue: Venue | null) {
  if (game.inRoom && !venue) return t`This table belongs to a room, and only its members can sit down.`;
  if (venue && !venue.me.plays)
    return t`You organise this room without playing. To sit down, switch on “I play too” in its settings.`;
  if (game.myDeparture === "REMOVED") {
    return t`The host has removed you from this table. You can sit down again if they let you back in.`;
  }
  if (freeSeats(game) > 0 || game.invited) return null;
  return t`This is a rematch, and it waits for ${listOf(awaitedPeople(game))}. You can sit down if the host frees a seat.`;
}

/** A room's member sits down under their name in the room. */
function SitDown({ onJoin }: { onJoin: () => Promise<void> }) {
  const { run, busy, problem } = useAction();
  return (
    <>
      <Button look="primary" aria-busy={busy} onClick={() => run(onJoin)}>{t`Join the game`}</Button>
      <Notice tone="danger">{problem}</Notice>
    </>
  );
}

/** For whoever has no seat. */
export function Welcome({ game }: { game: Game }) {
  const home = useHome(game.kind);
  const { venue } = useLive();
  const obstacle = obstacleAt(game, venue);
  const [wasRemoved, setWasRemoved] = useState(false);
  if (game.myDeparture === "REMOVED" && !wasRemoved) setWasRemoved(true);
  const invitation = game.host === null ? t`Take a seat` : t`${nameAt(game, game.host)} invites you`;

  async function join(name?: string) {
    // Taking the last seat deals at once. The page reports a failure when it needs the table.
    loadTable(home).catch(() => {});
    if (name !== undefined) await takeName(name);
    await sitAgain(game, game.previousId);
  }

  return (
    <section className="panel stack waiting-welcome" aria-labelledby="welcome">
      <h2 id="welcome">{obstacle ? t`You are watching` : invitation}</h2>
      {obstacle ? (
        <Notice tone="warning">{obstacle}</Notice>
      ) : (
        <>
          <Notice tone="good">{wasRemoved && t`The host has let you back in.`}</Notice>
          <Notice>{game.myDeparture === "LEFT" && t`You left this table, and can sit down again.`}</Notice>
          <Notice>
            {game.newRules && game.invited && t`The rules have changed. Look them over before you sit down.`}
          </Notice>
          {venue ? (
            <SitDown onJoin={() => join()} />
          ) : (
            <JoinForm initialName={typedName()} action={t`Join the game`} onJoin={join} />
          )}
          <p className="soft">{t`Or just stay on this page to watch.`}</p>
        </>
      )}
    </section>
  );
}
