import "./Board.css";
import { type MouseEvent, type ReactNode, useRef } from "react";
import { canMove, type Seat } from "../live/game";
import { useLive } from "../live/live";
import { Player, type PlayerView } from "./Player";
import { Reactions } from "./Reactions";
import { Result } from "./Result";
import { RewindNotice } from "./RewindNotice";
import { SeatNotices } from "./SeatNotices";
import { Stage } from "./Stage";
import { useHint } from "./useHint";
import { useKeyboard } from "./useKeyboard";
import type { Moves } from "./useMoves";
import { Winners } from "./Winners";

type Props = {
  moves: Moves;
  viewOf: (seat: Seat) => PlayerView;
  centre: ReactNode;
  /** Covers the board for a while. */
  overlay?: ReactNode;
  prompt: ReactNode;
  /** The cards of the ending's highlight. */
  exhibit: ReactNode;
  /** Goes under the result. */
  afterword?: ReactNode;
  /** Moves by key. */
  keys: Record<string, () => void>;
  /** The player's own cards. The first element marked data-choice gets the focus on their turn. */
  children: ReactNode;
};

/** Drops a click that the player cannot have aimed. Keys make clicks too, with a detail of 0. */
function useAimedClicks(version: number) {
  const pressedAt = useRef(version);
  return {
    onPointerDownCapture() {
      pressedAt.current = version;
    },
    onClickCapture(event: MouseEvent) {
      const onMove = event.target instanceof Element && event.target.closest("[data-move]");
      // The second half of a double click lands on whatever the first left under the pointer.
      const second = event.detail % 2 === 0;
      if (event.detail === 0 || !(second || (onMove && pressedAt.current !== version))) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };
}

/** What every game's board has: the table with its players, a line that says what to do, and one's own cards. */
export function Board({ moves, viewOf, centre, overlay, prompt, exhibit, afterword, keys, children }: Props) {
  const { game, sharing, venue } = useLive();
  const ref = useRef<HTMLElement>(null);
  const aimedClicks = useAimedClicks(game.version);
  const seated = game.mySeat !== null;
  const over = game.status === "FINISHED";
  const hint = useHint(moves);

  useKeyboard(ref, {
    turn: canMove(game) && !overlay ? game.version : null,
    hint: moves.remark?.hint ? moves.remark : null,
    keys: seated && !over && !overlay ? { ...keys, ...(hint && { h: hint.ask }) } : {},
  });

  return (
    <main ref={ref} className="board" data-kind={game.kind} data-covered={Boolean(overlay)} {...aimedClicks}>
      <div className="board-table" inert={Boolean(overlay)}>
        <Stage
          near={sharing?.sharers[0]?.seat ?? game.mySeat ?? 0}
          players={game.seats.map((seat) => <Player key={seat.index} seat={seat} {...viewOf(seat)} />)}
          corners={[seated && !venue?.me.muted && <Reactions key="react" />, sharing?.corner ?? hint?.button]}
        >
          {over && !overlay && game.winners.length > 0 ? <Winners /> : centre}
        </Stage>
      </div>
      <div className="dock stack" inert={Boolean(overlay)}>
        {over && !overlay ? (
          <Result exhibit={exhibit}>{afterword}</Result>
        ) : (
          <>
            <RewindNotice />
            <SeatNotices />
            {sharing?.prompt ?? prompt}
            {children}
            {!overlay && sharing?.cover}
          </>
        )}
      </div>
      {overlay && <div className="board-overlay">{overlay}</div>}
    </main>
  );
}
