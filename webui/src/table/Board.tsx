import "./Board.css";
import { FastForward, Lightbulb } from "lucide-react";
import { type KeyboardEvent, type MouseEvent, type ReactNode, useEffect, useRef } from "react";
import { canMove, type Seat } from "../game/game";
import { useLive } from "../game/live";
import { IconButton } from "../ui/Button";
import { Player, type PlayerView } from "./Player";
import { Reactions } from "./Reactions";
import { Result } from "./Result";
import { SeatNotices } from "./SeatNotices";
import { Stage } from "./Stage";
import type { Moves } from "./useMoves";

type Props = {
  moves: Moves;
  viewOf: (seat: Seat) => PlayerView;
  centre: ReactNode;
  /** Covers the board for a while. */
  overlay?: ReactNode;
  prompt: ReactNode;
  /** Goes under the result. */
  afterword?: ReactNode;
  /** Moves by key, which work while the focus is on the board. */
  keys: Record<string, () => void>;
  /** The player's own cards. The first element marked data-choice gets the focus on their turn. */
  children: ReactNode;
};

/** The second half of a double click would land on whatever the first left under the pointer. */
function dropSecondClick(event: MouseEvent) {
  const onMove = event.target instanceof Element && event.target.closest("[data-move], .trumps-value");
  if (onMove && event.detail > 0 && event.detail % 2 === 0) event.stopPropagation();
}

/** Leaves alone a player who is busy elsewhere, or is already on a move that they may make. */
function focusFirstChoice(board: HTMLElement) {
  const choices = "[data-choice], button.trumps-value";
  const focused = document.activeElement ?? document.body;
  if (focused.closest("dialog") || (focused !== document.body && !board.contains(focused))) return;
  if (focused.matches(`.dock :is(${choices})`)) return;
  const first = board.querySelector<HTMLElement>(`.dock :is(${choices})`) ?? board.querySelector<HTMLElement>(choices);
  first?.focus({ preventScroll: true });
}

/** What every game's board has: the table with its players, a line that says what to do, and one's own cards. */
export function Board({ moves, viewOf, centre, overlay, prompt, afterword, keys, children }: Props) {
  const { game, behind, catchUp } = useLive();
  const ref = useRef<HTMLElement>(null);
  const seated = game.mySeat !== null;
  const over = game.status === "FINISHED";
  const turnKey = canMove(game) && !overlay ? game.version : null;
  const hints = game.hintsAllowed && !over && game.seats[game.mySeat ?? -1]?.cardCount !== 0;

  useEffect(() => {
    if (turnKey === null) return;
    // The hand is laid out once it has been measured, a moment after this.
    const frame = requestAnimationFrame(() => ref.current && focusFirstChoice(ref.current));
    return () => cancelAnimationFrame(frame);
  }, [turnKey]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey || (event.target as Element).closest("dialog")) return;
    // A key that is held down must not play on.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const key = event.key.toLowerCase();
    if (event.repeat || !seated || over || overlay) return;
    if (key === "h" && hints) moves.takeHint();
    else keys[key]?.();
  }

  const skip = (
    <IconButton label="Skip ahead" onClick={catchUp}>
      <FastForward />
    </IconButton>
  );
  const hint = hints && (
    <IconButton label="Hint" aria-keyshortcuts="H" onClick={moves.takeHint}>
      <Lightbulb />
    </IconButton>
  );

  return (
    <main ref={ref} className="board" data-kind={game.kind} onKeyDown={onKeyDown} onClickCapture={dropSecondClick}>
      <div className="board-table" inert={Boolean(overlay)}>
        <Stage
          near={game.mySeat ?? 0}
          players={game.seats.map((seat) => <Player key={seat.index} seat={seat} {...viewOf(seat)} />)}
          corners={[seated && <Reactions key="react" />, behind && !canMove(game) ? skip : hint]}
        >
          {centre}
        </Stage>
      </div>
      <div className="dock" inert={Boolean(overlay)}>
        {over && !overlay ? (
          <Result>{afterword}</Result>
        ) : (
          <>
            <SeatNotices />
            {prompt}
            {children}
          </>
        )}
      </div>
      {overlay && <div className="board-overlay">{overlay}</div>}
    </main>
  );
}
