import "../table/Player.css";
import { Armchair } from "lucide-react";
import { useAction } from "../api/useAction";
import type { Seat } from "../game/game";
import { isOffline, type Live, useLive } from "../game/live";
import { Avatar } from "../table/Avatar";
import { SpeechBubble } from "../table/SpeechBubble";
import { Stage } from "../table/Stage";
import { Notice } from "../ui/Notice";
import { count, levelNames } from "../ui/words";
import { RemoveButton } from "./RemoveButton";

function roleOf(live: Live, seat: Seat) {
  if (seat.level) return `${levelNames[seat.level]} bot`;
  const role = seat.index === live.game.host ? "Host" : seat.bot ? "Program" : "Ready";
  if (!isOffline(live, seat)) return role;
  return role === "Host" ? "Host, offline" : "Offline";
}

function EmptySeat() {
  return (
    <div className="player empty-seat">
      <div className="player-cards">
        <span className="avatar">
          <Armchair />
        </span>
      </div>
      <div className="player-plate">Free seat</div>
    </div>
  );
}

/** The table as it fills. */
export function Seats() {
  const live = useLive();
  const { game } = live;
  const { run, problem } = useAction();
  const hosting = game.mySeat !== null && game.mySeat === game.host;

  const taken = game.seats.map((seat) => (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would promise form controls
    <div key={seat.name} className="player taken-seat" role="group" aria-label={seat.name}>
      <div className="player-cards">
        <Avatar seat={seat} />
      </div>
      <div className="player-plate">
        <b>
          <bdi>{seat.name}</bdi>
          {seat.index === game.mySeat && <span>&nbsp;(you)</span>}
        </b>{" "}
        <span>
          {roleOf(live, seat)}
          {game.seriesGame > 1 && ` · ${count(seat.seriesWins, "win")}`}
        </span>
      </div>
      <SpeechBubble seat={seat.index} />
      {hosting && seat.index !== game.mySeat && <RemoveButton id={game.id} seat={seat} run={run} />}
    </div>
  ));
  const free = Array.from({ length: game.seatCount - taken.length }, (_, i) => taken.length + i);

  return (
    <div className="waiting-seats">
      <Stage near={game.mySeat ?? taken.length} players={[...taken, ...free.map((seat) => <EmptySeat key={seat} />)]}>
        <p role="status">
          <strong>
            {taken.length} of {game.seatCount}
          </strong>{" "}
          seats taken
        </p>
      </Stage>
      <Notice tone="danger">{problem}</Notice>
    </div>
  );
}
