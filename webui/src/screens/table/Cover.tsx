import "./Cover.css";
import { EyeOff } from "lucide-react";
import { useEffect, useRef } from "react";
import { Avatar } from "../../kit/board/Avatar";
import { Sentence } from "../../kit/board/Sentence";
import type { GameEvent, Seat } from "../../kit/live/game";
import { Button } from "../../kit/ui/Button";
import { useTapGuard } from "../waiting/useTapGuard";

/** For a button that comes as a move is made: the rest of a double tap, or of Enter twice, was not meant for it. */
function useDeliberate(onClick: () => void) {
  const ref = useRef<HTMLButtonElement>(null);
  const guard = useTapGuard();
  const armed = !guard;
  useEffect(() => {
    if (armed && !document.activeElement?.closest("input, select, dialog, header, aside")) {
      ref.current?.focus({ preventScroll: true });
    }
  }, [armed]);
  return { ref, style: guard, onClick: armed ? onClick : undefined };
}

function Lift({ next, onLift }: { next: Seat; onLift: () => void }) {
  return (
    <button type="button" className="cover" {...useDeliberate(onLift)}>
      <Avatar seat={next} />
      <span>
        <b>
          <Trans>Over to {next.name}</Trans>
        </b>{" "}
        {t`Tap to show your cards`}
      </span>
    </button>
  );
}

/** Lies where the cards would, for the next player on this device to lift. */
export function Cover({ next, onLift }: { next?: Seat; onLift: () => void }) {
  if (next) return <Lift next={next} onLift={onLift} />;
  return (
    <p className="cover">
      <EyeOff /> {t`No hand is showing, so everyone can watch.`}
    </p>
  );
}

/** Keeps a player's cards up after a turn that ended in drawing some. */
export function LastLook({ events, onDone }: { events: GameEvent[]; onDone: () => void }) {
  return (
    <div className="dock-notice last-look row">
      <p role="status">
        <b>{t`Your turn is over.`}</b>
        {events.map(({ parts }, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: what has happened never changes places
          <span key={i}>
            {" "}
            <Sentence parts={parts} />
          </span>
        ))}
      </p>
      <Button look="primary" {...useDeliberate(onDone)}>
        {t`Hide my cards`}
      </Button>
    </div>
  );
}
