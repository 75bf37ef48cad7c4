import { send } from "../api/client";
import { graphql } from "../api/graphql";
import { useAction } from "../api/useAction";
import { useLive } from "../game/live";
import { Button, ButtonLink } from "../ui/Button";

const ResumeGame = graphql(`mutation ResumeGame($id: ID!) { resumeGame(id: $id) { id } }`);

const pausedWords = "The game is paused, since everyone ran out of time.";

/** Speaks to a spectator, and to a player whose turns were played for them. */
export function SeatNotices() {
  const { latest } = useLive();
  const { run, problem } = useAction();
  const me = latest.seats[latest.mySeat ?? -1];

  if (!me) {
    return (
      <div className="dock-notice">
        <p>
          <b>This table is full, so you are watching.</b> {latest.paused ? pausedWords : "Every hand stays hidden."}
        </p>
        <ButtonLink href="/">Find a game</ButtonLink>
      </div>
    );
  }
  if (latest.status !== "PLAYING" || !(latest.paused || me.away)) return null;
  return (
    <div className="dock-notice" data-urgent="true" role="alert">
      <p>{problem ?? (latest.paused ? pausedWords : "Your time ran out, so your turn was played for you.")}</p>
      <Button look="primary" onClick={() => run(() => send(ResumeGame, { id: latest.id }))}>
        I’m back
      </Button>
    </div>
  );
}
