import "./Player.css";
import type { ReactNode } from "react";
import { CardBack } from "../cards/PlayingCard";
import type { Seat } from "../live/game";
import { isOffline, type Live, useLive } from "../live/live";
import { botName } from "../ui/words";
import { Avatar } from "./Avatar";
import { Clock, clockOf } from "./Clock";
import { seatSpot } from "./motion";
import { SeatName } from "./SeatName";
import { SpeechBubble } from "./SpeechBubble";

/** What a kind of game says about one seat. */
export type PlayerView = {
  /** The numbers under the name. */
  figures: ReactNode;
  badge?: { text: string; tone?: "gold" | "alarm" } | null;
  /** Takes the place of the face-down cards. */
  shown?: ReactNode;
  /** Whether the player's own cards lie on the table too. */
  faceDown?: boolean;
};

const widestFan = 7;

function Fan({ cards }: { cards: number }) {
  const shown = Math.min(cards, widestFan);
  const places = Array.from({ length: shown }, (_, i) => i - (shown - 1) / 2);
  return (
    <span className="player-fan">
      {places.map((place) => (
        <span key={place} style={{ "--place": place }}>
          <CardBack />
        </span>
      ))}
    </span>
  );
}

function presenceOf(live: Live, seat: Seat) {
  if (seat.left) return t({ message: "Left", comment: "Of a player who has left." });
  if (seat.standIn && live.game.status === "PLAYING")
    return t({ message: "Bot plays", comment: "A bot is standing in for this player." });
  if (isOffline(live, seat)) return t`Offline`;
  return seat.away ? t`Away` : null;
}

export function Player({ seat, figures, badge, shown, faceDown }: PlayerView & { seat: Seat }) {
  const live = useLive();
  const { game, latest } = live;
  const mine = seat.index === game.mySeat;
  const toMove = seat.index === game.turn;
  const presence = presenceOf(live, seat);
  // A player's own time runs, and must show, while their table is still catching up.
  const clock = mine || game.version === latest.version ? clockOf(live, seat.index) : null;
  const toPlay = toMove &&
    !clock && { text: t({ message: "To play", comment: "A badge on the player whose turn it is." }), tone: "gold" };
  const mark = game.winners.includes(seat.index) ? { text: t`Winner`, tone: "gold" } : (badge ?? toPlay);

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would promise form controls
    <div className="player" role="group" aria-label={seat.name} aria-current={toMove || undefined}>
      <div className="player-cards" data-spot={seatSpot(seat.index)}>
        {shown ?? (
          <>
            <Avatar seat={seat} />
            {(!mine || faceDown) && <Fan cards={seat.cardCount} />}
          </>
        )}
      </div>
      <div className="player-plate" title={seat.level ? `${seat.name}: ${botName(seat.level)}` : seat.name}>
        <b>
          <SeatName seat={seat} seats={game.seats} />
          {mine && <span>&nbsp;{t`(you)`}</span>}
        </b>{" "}
        <span className="player-figures">{figures}</span>
        <div className="player-badges">
          {clock && <Clock {...clock} mine={mine} />}
          {mark && (
            <span key={mark.text} className="badge" data-tone={mark.tone}>
              {mark.text}
            </span>
          )}
          {presence && <span className="badge">{presence}</span>}
        </div>
      </div>
      <SpeechBubble seat={seat.index} />
    </div>
  );
}
