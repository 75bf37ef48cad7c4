import { SlidersHorizontal } from "lucide-react";
import { seatsHere, useLive } from "../live/live";
import { Button } from "../ui/Button";

/** For the host of a finished game, until its rematch starts. */
export function ChangeRules() {
  const live = useLive();
  const { game, neighbour, changeRules } = live;
  const started = neighbour?.status === "PLAYING" || neighbour?.status === "FINISHED";
  if (!seatsHere(live).includes(game.host ?? -1) || started || neighbour?.myDeparture === "REMOVED") return null;
  return (
    <Button look="quiet" aria-haspopup="dialog" onClick={changeRules}>
      <SlidersHorizontal /> {t`Change the rules`}
    </Button>
  );
}
