import { EyeOff } from "lucide-react";
import { useState, useSyncExternalStore } from "react";
import { canMove, type GameEvent } from "../../kit/live/game";
import { LiveContext, type TablePart, useLive } from "../../kit/live/live";
import type { Showing } from "../../kit/live/playback";
import type { Sharing } from "../../kit/live/sharing";
import { IconButton } from "../../kit/ui/Button";
import { useHidden } from "../../kit/ui/useHidden";
import { Cover, LastLook } from "./Cover";

/** Whose cards are showing. The numbers are of entries in their log: the last before they looked, and before they moved. */
type Look = { key: string; began: number; seen: number };

const lastEntry = ({ log }: Showing) => log.at(-1)?.id ?? 0;
const since = ({ log }: Showing, id: number) => log.filter((entry) => entry.id > id).map(({ event }) => event);

const nobodysView = { subscribe: () => () => {}, get: () => null };
const endsAnyLook: GameEvent["__typename"][] = ["TurnTimedOut", "GameFinished"];

/** Whether the cover must fall: everybody is to look at the table, or the turn is over and has shown all that it gave. */
function lookIsOver(own: Showing, look: Look, { forAll, showsCards }: TablePart) {
  if (since(own, look.began).some(({ __typename }) => [...forAll, ...endsAnyLook].includes(__typename))) return true;
  const betweenEvents = own.game.version < 0;
  return !betweenEvents && !canMove(own.game) && !since(own, look.seen).some(showsCards);
}

/**
 * The board of a device that is passed round. It is a spectator's, but for the turn of whoever lifts the cover.
 * Only the board ever gets their view: the log, the announcer and the title never do.
 */
export function PassedBoard({ part, sharing }: { part: TablePart; sharing: Sharing }) {
  const live = useLive();
  const { game, latest } = live;
  const [look, setLook] = useState<Look | null>(null);
  const hidden = useHidden();
  const sharer = sharing.sharers.find(({ guest, seat }) => (look ? guest.key === look.key : seat === latest.turn));
  const view = sharer?.playback ?? nobodysView;
  const own = useSyncExternalStore<Showing | null>(view.subscribe, view.get);

  if (look && sharer && own && !hidden && !lookIsOver(own, look, part)) {
    if (canMove(own.game) && look.seen !== lastEntry(own)) setLook({ ...look, seen: lastEntry(own) });
    const drawn = own.latest.turn === sharer.seat ? [] : since(own, look.seen).filter(part.showsCards);
    const hide = () => setLook(null);
    const held = {
      ...sharing,
      holder: sharer.guest,
      prompt: drawn.length > 0 ? <LastLook events={drawn} onDone={hide} /> : undefined,
      corner: drawn.length === 0 && (
        <IconButton label={t`Hide my cards`} onClick={hide}>
          <EyeOff />
        </IconButton>
      ),
    };
    const { catchUp, proceed } = sharer.playback;
    const moment = own.moment && own.moment.id > look.began ? own.moment : null;
    const lost = live.lost || sharer.lost;
    return (
      <LiveContext
        value={{
          ...live,
          ...own,
          talk: live.talk,
          oldTalk: live.oldTalk,
          moment,
          lost,
          catchUp,
          proceed,
          sharing: held,
        }}
      >
        <part.Board key={look.key} />
      </LiveContext>
    );
  }
  if (look) setLook(null);

  function lift() {
    live.catchUp();
    sharer?.playback.catchUp();
    const now = view.get();
    if (sharer && now) setLook({ key: sharer.guest.key, began: lastEntry(now), seen: lastEntry(now) });
  }

  const ready = game.version === latest.version && own?.latest.version === latest.version;
  const next = ready && sharer?.seat === game.turn ? game.seats[sharer.seat] : undefined;
  const cover = <Cover key={game.version} next={next} onLift={lift} />;
  return (
    <LiveContext value={{ ...live, sharing: { ...sharing, cover } }}>
      <part.Board />
    </LiveContext>
  );
}
