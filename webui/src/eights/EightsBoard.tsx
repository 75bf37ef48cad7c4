import { useState } from "react";
import { rankOf } from "../cards/notation";
import type { Seat } from "../game/game";
import { useLive } from "../game/live";
import { Board } from "../table/Board";
import type { PlayerView } from "../table/Player";
import { useMoves } from "../table/useMoves";
import { count } from "../ui/words";
import { EightsPrompt } from "./EightsPrompt";
import { Hand } from "./Hand";
import { Piles } from "./Piles";
import { eightsOf, movesWith } from "./parts";
import { Scoring } from "./Scoring";
import { SuitPicker } from "./SuitPicker";

export function EightsBoard() {
  const { game, latest, moment, catchUp, proceed } = useLive();
  const { board, hand } = eightsOf(game);
  const plainMoves = useMoves();
  const [eight, setEight] = useState<{ card: string; version: number } | null>(null);
  const [roundsSeen, setRoundsSeen] = useState(board.scoredRounds.length);
  const [playedFrom] = useState(() => new Map<string, DOMRect>());

  const scored = board.scoredRounds.length > roundsSeen ? board.scoredRounds.at(-1) : undefined;
  const sameRound = eightsOf(latest).board.scoredRounds.length === roundsSeen;

  function leaveScoring() {
    setRoundsSeen(board.scoredRounds.length);
    if (moment?.event.__typename === "RoundScored") proceed();
  }

  // A tap that was meant for a round which has since ended is no move in the next one.
  const moves = { ...plainMoves, play: sameRound ? plainMoves.play : async () => catchUp() };

  function playCard(card: string, from: DOMRect) {
    playedFrom.set(card, from);
    const legal = movesWith(latest, card);
    const lastCard = eightsOf(latest).hand?.cards.length === 1;
    if (sameRound && rankOf(card) === "8" && legal.length > 0 && !lastCard) {
      catchUp();
      setEight({ card, version: latest.version });
    } else {
      moves.play(legal[0] ?? (rankOf(card) === "8" ? `${card}:${card.slice(-1)}` : card));
    }
  }

  function badgeOf({ index, cardCount }: Seat): PlayerView["badge"] {
    const event = moment?.event;
    if (game.status === "FINISHED") return null;
    if (event?.__typename === "PlayerSkipped" && event.seat === index) return { text: "Skipped", tone: "alarm" };
    if (index === game.turn && board.owed) return { text: `Owes ${board.owed}`, tone: "alarm" };
    if (index === game.turn) return null;
    if (index === board.next) return { text: "Next" };
    return cardCount === 1 ? { text: "Last card", tone: "alarm" } : null;
  }

  const viewOf = (seat: Seat) => ({
    figures: `${count(seat.cardCount, "card")} · ${count(seat.score, "pt")}`,
    badge: badgeOf(seat),
  });
  const last = latest.status === "FINISHED" && scored?.round === eightsOf(latest).board.round;

  return (
    <Board
      moves={moves}
      viewOf={viewOf}
      keys={{ d: () => moves.play("draw") }}
      centre={<Piles moves={moves} playedFrom={playedFrom} />}
      overlay={scored && <Scoring key={scored.round} game={game} scored={scored} last={last} onDone={leaveScoring} />}
      prompt={<EightsPrompt remark={moves.remark} />}
    >
      {hand && <Hand cards={hand.cards} remark={moves.remark} onPlay={playCard} />}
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
