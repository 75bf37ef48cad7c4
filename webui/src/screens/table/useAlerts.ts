import { useEffect, useEffectEvent } from "react";
import { useHome } from "../../kit/games";
import { canMove, type Game, type GameEvent, nameAt } from "../../kit/live/game";
import { seatsHere, type TablePart, useLive } from "../../kit/live/live";
import { useTitle } from "../../kit/page/Page";
import { mayNotify, notify } from "../../kit/settings/notify";
import { usePreferences } from "../../kit/settings/preferences";
import { playSound } from "../../kit/settings/sound";
import { useHidden } from "../../kit/ui/useHidden";

/** Calls the player to the table: by the tab's title, and by sound and notification if they are switched on. */
export function useAlerts({ audible }: TablePart) {
  const live = useLive();
  const { game, latest, moment, lost, sharing } = live;
  const here = seatsHere(live);
  const toPlay = (table: Game) => (sharing ? table.version >= 0 && here.includes(table.turn ?? -1) : canMove(table));
  const { sound, notifications } = usePreferences();
  const hidden = useHidden();
  const name = useHome(game.kind).title;
  const waitedFor = toPlay(latest) && !lost;
  const myTurn = hidden ? waitedFor : toPlay(game);

  const call = sharing ? t`● ${nameAt(latest, latest.turn)}’s turn · ${name}` : t`● Your turn · ${name}`;
  useTitle(hidden && waitedFor ? call : name);

  const chime = useEffectEvent(() => sound && playSound("turn"));
  useEffect(() => {
    if (myTurn) chime();
  }, [myTurn]);

  const accompany = useEffectEvent((happening: GameEvent["__typename"]) => {
    if (!sound) return;
    if (happening === "GameFinished") playSound(here.some((seat) => game.winners.includes(seat)) ? "win" : "end");
    else if (audible.includes(happening)) playSound("card");
  });
  useEffect(() => {
    if (moment) accompany(moment.event.__typename);
  }, [moment]);

  useEffect(() => {
    if (!hidden || !waitedFor || !notifications || !mayNotify()) return;
    const notification = notify(t`Your turn`, t`${name} is waiting for you.`);
    return () => notification.close();
  }, [hidden, waitedFor, notifications, name]);
}
