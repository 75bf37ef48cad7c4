import "../table/Player.css";
import { Armchair, X } from "lucide-react";
import { send } from "../api/client";
import { graphql } from "../api/graphql";
import { useAction } from "../api/useAction";
import type { Seat } from "../game/game";
import { isOffline, type Live, useLive } from "../game/live";
import { Avatar } from "../table/Avatar";
import { Stage } from "../table/Stage";
import { IconButton } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { count, levelNames } from "../ui/words";

const RemovePlayer = graphql(`
  mutation RemovePlayer($id: ID!, $seat: Int!, $name: String) { removePlayer(gameId: $id, seat: $seat, name: $name) { id } }
`);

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
  const remove = ({ index, name }: Seat) => run(() => send(RemovePlayer, { id: game.id, seat: index, name }));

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
      {hosting && seat.index !== game.mySeat && (
        <IconButton label={`Remove ${seat.name}`} onClick={() => remove(seat)}>
          <X />
        </IconButton>
      )}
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
