import "./Avatar.css";
import { Bot } from "lucide-react";
import type { Seat } from "../game/game";

const initialOf = (name: string) => [...new Intl.Segmenter().segment(name)][0]?.segment.toUpperCase();

export function Avatar({ seat }: { seat: Seat }) {
  return (
    <span className="avatar" style={{ "--seat": `var(--seat-${seat.index})` }} aria-hidden="true">
      {seat.bot || seat.left || seat.standIn ? <Bot /> : initialOf(seat.name)}
    </span>
  );
}
