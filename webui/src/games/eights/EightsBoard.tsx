import { useState } from "react";
import { Board } from "../../kit/board/Board";
import type { PlayerView } from "../../kit/board/Player";
import { useMoves } from "../../kit/board/useMoves";
import { rankOf } from "../../kit/cards/notation";
import type { Seat } from "../../kit/live/game";
import { cardCount } from "../../kit/ui/words";
import { EightsPrompt } from "./EightsPrompt";
import { Exhibit } from "./Exhibit";
import { movesWith, useTable } from "./game";
import { Hand } from "./Hand";
import { Piles } from "./Piles";
import { Scoring } from "./Scoring";
import { SuitPicker } from "./SuitPicker";
import { useScoring } from "./useScoring";

export function EightsBoard() {
  const { game, latest, moment } = useTable();
  const { board, hand } = game;
  const moves = useMoves();
  const { scored, leaveScoring } = useScoring();
  const [eight, setEight] = useState<{ card: string; version: number } | null>(null);
  const [playedFrom] = useState(() => new Map<string, DOMRect>());

  function playCard(card: string, from: DOMRect) {
    if (!moves.mayAct()) return;
    playedFrom.set(card, from);
    const legal = movesWith(game, card);
    if (rankOf(card) !== "8") moves.play(card);
    else if (legal.length > 0 && hand?.cards.length !== 1) setEight({ card, version: game.version });
    else moves.play(legal[0] ?? `${card}:${card.slice(-1)}`);
  }

  function badgeOf({ index }: Seat): PlayerView["badge"] {
    const event = moment?.event;
    if (game.status === "FINISHED") return null;
    if (event?.__typename === "PlayerSkipped" && event.seat === index) return { text: t`Skipped`, tone: "alarm" };
    if (index === game.turn && board.owed) return { text: t`Owes ${board.owed}`, tone: "alarm" };
    return index === board.next && index !== game.turn ? { text: t`Next` } : null;
  }

  const viewOf = (seat: Seat) => ({
    figures: (
      <>
        {seat.cardCount === 1 && game.status !== "FINISHED" ? (
          <mark>{t`Last card`}</mark>
        ) : (
          `${cardCount(seat.cardCount)} ·`
        )}{" "}
        {plural(seat.score, { one: "# pt", other: "# pts" })}
      </>
    ),
    badge: badgeOf(seat),
  });
  const last = latest.status === "FINISHED" && scored?.round === latest.board.round;

  return (
    <Board
      moves={moves}
      viewOf={viewOf}
      keys={{ d: () => moves.play("draw") }}
      centre={<Piles moves={moves} playedFrom={playedFrom} />}
      overlay={scored && <Scoring key={scored.round} game={game} scored={scored} last={last} onDone={leaveScoring} />}
      exhibit={<Exhibit />}
      prompt={<EightsPrompt moves={moves} />}
    >
      {hand && <Hand cards={hand.cards} moves={moves} onPlay={playCard} />}
      {hand && eight?.version === latest.version && (
        <SuitPicker
          eight={eight.card}
          hand={hand.cards}
          legal={movesWith(latest, eight.card)}
          hinted={moves.remark?.hint}
          onClose={() => setEight(null)}
          onPick={(move) => {
            setEight(null);
            moves.play(move);
          }}
        />
      )}
    </Board>
  );
}
