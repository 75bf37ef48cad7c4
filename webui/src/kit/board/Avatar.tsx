import "./Avatar.css";
import { Bot } from "lucide-react";
import type { Seat } from "../live/game";

/** A flag, or a character with all that joins it. Firefox 115 has no Intl.Segmenter. */
const firstSign = /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}]|\u200d.)*/u;

const initialOf = (name: string) => name.match(firstSign)?.[0].toUpperCase();

export function Avatar({ seat }: { seat: Seat }) {
  return (
    <span className="avatar" style={{ "--seat": `var(--seat-${seat.index})` }} aria-hidden="true">
      {seat.bot || seat.left || seat.standIn ? <Bot /> : initialOf(seat.name)}
    </span>
  );
}
