import "./OpenSeat.css";
import { Crown } from "lucide-react";
import type { ReactNode } from "react";
import type { Replay, Step } from "./replay";

type Props = { replay: Replay; step: Step; seat: number; standing: string; children: ReactNode };

/** A player's name and standing, and the cards that nobody else saw. */
export function OpenSeat({ replay, step, seat, standing, children }: Props) {
  const name = replay.players[seat];
  const toMove = step.turn === seat;
  return (
    <li className="open-seat" aria-label={name} aria-current={toMove || undefined}>
      <p className="open-seat-name row">
        <b>
          <bdi>{name}</bdi>
        </b>
        <span>{standing}</span>
        {toMove && <mark>{t`To play`}</mark>}
        {step.turn === null && replay.winners.includes(seat) && (
          <mark>
            <Crown /> {t`Winner`}
          </mark>
        )}
      </p>
      {children}
    </li>
  );
}
