import { Lightbulb } from "lucide-react";
import { useState } from "react";
import { useLive } from "../live/live";
import { IconButton } from "../ui/Button";
import { Question } from "../ui/Dialog";
import { hintCost } from "../ui/words";
import type { Moves } from "./useMoves";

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

  const yes = { children: t`Show the hint`, onClick: accept };
  const button = (
    <>
      <IconButton label={t`Hint`} aria-keyshortcuts="H" onClick={ask}>
        <Lightbulb />
      </IconButton>
      {warning && (
        <Question title={t`Take a hint?`} no={t`Play without`} yes={yes} onClose={() => setWarning(false)}>
          <p>
            {hintCost()} {t`More hints in this game cost nothing more.`}
          </p>
        </Question>
      )}
    </>
  );
  return { ask, button };
}
