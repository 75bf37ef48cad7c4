import { Play } from "lucide-react";
import { send } from "../../api/client";
import { useAction } from "../../api/useAction";
import { awaitedPeople, type Game } from "../../kit/live/game";
import { StartGame } from "../../kit/setup/seating";
import { useChosen } from "../../kit/setup/setup";
import { Button } from "../../kit/ui/Button";
import { Notice } from "../../kit/ui/Notice";
import { useTapGuard } from "./useTapGuard";

export function StartButton({ game }: { game: Game }) {
  const { level } = useChosen(game.kind);
  const { run, busy, problem } = useAction();
  const guard = useTapGuard([game.seats.length, game.awaited.length]);
  const missing = awaitedPeople(game).length > 0;
  return (
    <>
      <Notice tone="danger">{problem}</Notice>
      <Button
        look={missing ? "plain" : "primary"}
        style={guard}
        aria-busy={busy}
        onClick={() => run(() => send(StartGame, { id: game.id, fillWith: level }))}
      >
        <Play /> {missing ? t`Start without them` : t`Fill with bots and start`}
      </Button>
    </>
  );
}
