import { useState } from "react";
import { seatsHere, useLive } from "../../kit/live/live";
import { useMuting } from "../../kit/live/muting";
import { isTalk } from "../../kit/live/talk";
import { Switch } from "../../kit/ui/fields";

/** A switch for each other person at the table, and for those who speak from the game before or after. */
export function MutePlayers() {
  const live = useLive();
  const { game, neighbour, talk, sharing } = live;
  const { muted, setMuted } = useMuting(sharing?.party);
  const heard = talk.map(({ event }) => event).filter(isTalk);
  // The list holds still, since muting someone who has left takes away the lines that name them.
  const [names] = useState(() => {
    const people = [...heard, ...(neighbour?.seats ?? []), ...game.seats].filter(({ speaker }) => speaker);
    const names = new Map(people.map(({ speaker, name }) => [speaker, name]));
    for (const seat of seatsHere(live)) names.delete(game.seats[seat]?.speaker ?? "");
    return [...names];
  });

  return (
    <>
      <p className="soft">{t`You will not see their messages or reactions, here or in a rematch. They are not told.`}</p>
      {names.map(([speaker, name]) => (
        <Switch
          key={speaker}
          label={t`Mute ${name}`}
          checked={muted.includes(speaker)}
          onChange={(on) => setMuted(speaker, on)}
        />
      ))}
      {names.length === 0 && <p>{t`Nobody else is here.`}</p>}
    </>
  );
}
