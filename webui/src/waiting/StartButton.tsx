import { Play } from "lucide-react";
import { send } from "../api/client";
import { useAction } from "../api/useAction";
import type { Game } from "../game/game";
import { StartGame } from "../setup/seating";
import { useSetup } from "../setup/setup";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { useTapGuard } from "./useTapGuard";

export function StartButton({ game }: { game: Game }) {
  const { level } = useSetup(game.kind);
  const { run, busy, problem } = useAction();
  const guard = useTapGuard(game.seats.length);
  return (
    <>
      <Notice tone="danger">{problem}</Notice>
      <Button
        look="primary"
        style={guard}
        aria-busy={busy}
        onClick={() => run(() => send(StartGame, { id: game.id, fillWith: level }))}
      >
        <Play /> Fill with bots and start
      </Button>
    </>
  );
}
