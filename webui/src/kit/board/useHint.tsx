import { Lightbulb } from "lucide-react";
import { useState } from "react";
import { useLive } from "../live/live";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { Moves } from "./useMoves";

export const hintCost = "A game with a hint can lower your rating, but not raise it.";

/** The way to ask for a hint and its button, or null where there are none. The first says what it costs. */
export function useHint(moves: Moves) {
  const { game, latest } = useLive();
  const [warning, setWarning] = useState(false);
  if (!game.hintsAllowed || game.status === "FINISHED" || game.seats[game.mySeat ?? -1]?.cardCount === 0) return null;

  function ask() {
    if (latest.hinted || latest.rigged) moves.takeHint();
    else setWarning(moves.mayAct());
  }

  function accept() {
    setWarning(false);
    moves.takeHint();
  }

  const button = (
    <>
      <IconButton label="Hint" aria-keyshortcuts="H" onClick={ask}>
        <Lightbulb />
      </IconButton>
      {warning && (
        <Dialog title="Take a hint?" onClose={() => setWarning(false)}>
          <p>{hintCost} More hints in this game cost nothing more.</p>
          <div className="row">
            <Button look="primary" data-autofocus onClick={() => setWarning(false)}>
              Play without
            </Button>
            <Button onClick={accept}>Show the hint</Button>
          </div>
        </Dialog>
      )}
    </>
  );
  return { ask, button };
}
