import "../../kit/board/Player.css";
import { Armchair, Bot, X } from "lucide-react";
import { send } from "../../api/client";
import { graphql } from "../../api/graphql";
import { useAction } from "../../api/useAction";
import { Avatar } from "../../kit/board/Avatar";
import { SeatName } from "../../kit/board/SeatName";
import { SpeechBubble } from "../../kit/board/SpeechBubble";
import { Stage } from "../../kit/board/Stage";
import { freeSeats, type Game, nameAt, type Seat } from "../../kit/live/game";
import { isOffline, type Live, useLive } from "../../kit/live/live";
import { IconButton } from "../../kit/ui/Button";
import { Notice } from "../../kit/ui/Notice";
import { botName } from "../../kit/ui/words";
import { RemoveButton } from "./RemoveButton";
import { useTapGuard } from "./useTapGuard";

const ReleaseSeat = graphql(
  `mutation ReleaseSeat($id: ID!, $name: String!) { releaseSeat(gameId: $id, name: $name) { id } }`,
);

function roleOf(live: Live, seat: Seat) {
  if (seat.level) return botName(seat.level);
  const hosts = seat.index === live.game.host;
  if (live.absent.includes(seat.index)) return hosts ? t`Host, away` : t`Away`;
  if (isOffline(live, seat)) return hosts ? t`Host, offline` : t`Offline`;
  if (!hosts && seat.sharesDeviceWith !== null) return t`With ${nameAt(live.game, seat.sharesDeviceWith)}`;
  return hosts
    ? t`Host`
    : seat.bot
      ? t({ message: "Program", comment: "A player that is a computer program." })
      : t`Ready`;
}

function FreeSeat() {
  return (
    <div className="player empty-seat">
      <div className="player-cards">
        <span className="avatar">
          <Armchair />
        </span>
      </div>
      <div className="player-plate">{t`Free seat`}</div>
    </div>
  );
}

type KeptProps = Game["awaited"][number] & { place: number; onRelease?: () => void };

function KeptSeat({ name, level, place, onRelease }: KeptProps) {
  const guard = useTapGuard(place);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would promise form controls
    <div className="player empty-seat" role="group" aria-label={t`Kept for ${name}`}>
      <div className="player-cards">
        <span className="avatar">{level ? <Bot /> : <Armchair />}</span>
      </div>
      <div className="player-plate">
        <b>
          <bdi className="seat-name">
            <span>{name}</span>
          </bdi>
        </b>{" "}
        <span>{level ? botName(level) : t`Awaited`}</span>
      </div>
      {onRelease && (
        <IconButton label={t`Free ${name}’s seat`} style={guard} onClick={onRelease}>
          <X />
        </IconButton>
      )}
    </div>
  );
}

/** The table as it fills. */
export function Seats() {
  const live = useLive();
  const { game } = live;
  const { id, seats, mySeat } = game;
  const { run, problem } = useAction();
  const hosting = mySeat !== null && mySeat === game.host;

  const taken = seats.map((seat) => (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would promise form controls
    <div key={seat.name} className="player taken-seat" role="group" aria-label={seat.name}>
      <div className="player-cards">
        <Avatar seat={seat} />
      </div>
      <div className="player-plate">
        <b>
          <SeatName seat={seat} seats={seats} />
          {seat.index === mySeat && <span>&nbsp;{t`(you)`}</span>}
        </b>{" "}
        <span>
          {roleOf(live, seat)}
          {game.seriesGame > 1 && ` · ${plural(seat.seriesWins, { one: "# win", other: "# wins" })}`}
        </span>
      </div>
      {/* One who moves up a seat does not take on the last words of whoever sat there. */}
      <SpeechBubble key={seat.index} seat={seat.index} />
      {hosting && seat.index !== mySeat && <RemoveButton id={id} seat={seat} run={run} />}
    </div>
  ));
  const kept = game.awaited.map((player, i) => (
    <KeptSeat
      key={player.name}
      {...player}
      place={seats.length + i}
      onRelease={hosting ? () => run(() => send(ReleaseSeat, { id, name: player.name })) : undefined}
    />
  ));
  const free = Array.from({ length: freeSeats(game) }, (_, i) => i).map((i) => <FreeSeat key={i} />);

  return (
    <div className="waiting-seats">
      <Stage near={mySeat ?? taken.length} players={[...taken, ...kept, ...free]}>
        <p role="status">
          <Trans>
            <strong>
              {taken.length} of {game.seatCount}
            </strong>{" "}
            seats taken
          </Trans>
        </p>
        {live.spectators > 0 && <p>{t`${live.spectators} watching`}</p>}
      </Stage>
      <Notice tone="danger">{problem}</Notice>
    </div>
  );
}
