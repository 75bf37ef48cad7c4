import { useEffect, useEffectEvent } from "react";
import { useHome } from "../../kit/games";
import { canMove, type GameEvent } from "../../kit/live/game";
import { type TablePart, useLive } from "../../kit/live/live";
import { useTitle } from "../../kit/page/Page";
import { mayNotify, notify } from "../../kit/settings/notify";
import { usePreferences } from "../../kit/settings/preferences";
import { playSound } from "../../kit/settings/sound";
import { useHidden } from "../../kit/ui/useHidden";

/** Calls the player to the table: by the tab's title, and by sound and notification if they are switched on. */
export function useAlerts({ audible }: TablePart) {
  const { game, latest, moment, lost } = useLive();
  const { sound, notifications } = usePreferences();
  const hidden = useHidden();
  const name = useHome(game.kind).title;
  const waitedFor = canMove(latest) && !lost;
  const myTurn = hidden ? waitedFor : canMove(game);

  useTitle(hidden && waitedFor ? t`● Your turn · ${name}` : name);

  const chime = useEffectEvent(() => sound && playSound("turn"));
  useEffect(() => {
    if (myTurn) chime();
  }, [myTurn]);

  const accompany = useEffectEvent((happening: GameEvent["__typename"]) => {
    if (!sound) return;
    if (happening === "GameFinished") playSound(game.winners.includes(game.mySeat ?? -1) ? "win" : "end");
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
