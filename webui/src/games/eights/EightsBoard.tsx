import { useState } from "react";
import { Board } from "../../kit/board/Board";
import type { PlayerView } from "../../kit/board/Player";
import { useMoves } from "../../kit/board/useMoves";
import type { Seat } from "../../kit/live/game";
import { cardCount } from "../../kit/ui/words";
import { EightsPrompt } from "./EightsPrompt";
import { Exhibit } from "./Exhibit";
import { cardOf, lastDeed, movesWith, useTable } from "./game";
import { Hand } from "./Hand";
import { Piles } from "./Piles";
import { powerOf } from "./ranks";
import { Scoring } from "./Scoring";
import { SuitPicker } from "./SuitPicker";
import { useCall } from "./useCall";
import { useScoring } from "./useScoring";

export function EightsBoard() {
  const { game, latest, log, moment } = useTable();
  const { board, hand } = game;
  const moves = useMoves();
  const call = useCall(moves);
  const { scored, leaveScoring } = useScoring();
  const [wild, setWild] = useState<{ card: string; version: number } | null>(null);
  const [playedFrom] = useState(() => new Map<string, DOMRect>());

  function playCard(card: string, from: DOMRect) {
    if (!moves.mayAct()) return;
    playedFrom.set(card, from);
    const legal = movesWith(game, card);
    if (powerOf(game.rules, card) !== "wild") moves.play(call.with(card));
    else if (legal.length > 0 && hand?.cards.length !== 1) setWild({ card, version: game.version });
    else moves.play(legal[0] ?? `${card}:${card.slice(-1)}`);
  }

  // A card that fits goes to the pile before the server has answered.
  const leaving = hand?.cards.find((card) => card === cardOf(moves.sending ?? "") && movesWith(game, card).length > 0);
  const events = log.map(({ event }) => event);

  function badgeOf({ index }: Seat): PlayerView["badge"] {
    const event = moment?.event;
    if (game.status === "FINISHED") return null;
    if (event?.__typename === "PlayerSkipped" && event.seat === index) return { text: t`Skipped`, tone: "alarm" };
    if (index === game.turn && board.owed) return { text: t`Owes ${board.owed}`, tone: "alarm" };
    const deed = lastDeed(events, index);
    if (deed?.__typename === "CardPlayed" && deed.called)
      return { text: t({ message: "Called!", comment: "A badge on a player who said “Last card!”." }), tone: "gold" };
    if (deed?.__typename === "CardsDrawn" && deed.penalty && index !== game.turn)
      return { text: t`Forgot to call`, tone: "alarm" };
    return index === board.next && index !== game.turn
      ? { text: t({ message: "Next", comment: "A badge on the player whose turn is next." }) }
      : null;
  }

  const viewOf = (seat: Seat) => ({
    figures: (
      <>
        {seat.cardCount === 1 && game.status !== "FINISHED" ? (
          <mark>{t`Last card`}</mark>
        ) : (
          `${cardCount(seat.cardCount)} ·`
        )}{" "}
        <span>{plural(seat.score, { one: "# pt", other: "# pts" })}</span>
      </>
    ),
    badge: badgeOf(seat),
  });
  const keys = {
    d: () => moves.play("draw"),
    ...(game.rules.mayKeep && { k: () => moves.play("pass") }),
    ...(call.offered && { l: call.toggle }),
  };
  const last = latest.status === "FINISHED" && scored?.round === latest.board.round;

  return (
    <Board
      moves={moves}
      viewOf={viewOf}
      keys={keys}
      centre={<Piles moves={moves} leaving={leaving} playedFrom={playedFrom} />}
      overlay={scored && <Scoring key={scored.round} game={game} scored={scored} last={last} onDone={leaveScoring} />}
      prompt={<EightsPrompt moves={moves} call={call} />}
      exhibit={<Exhibit />}
    >
      {hand && <Hand cards={hand.cards.filter((card) => card !== leaving)} moves={moves} onPlay={playCard} />}
      {hand && wild?.version === latest.version && (
        <SuitPicker
          wild={wild.card}
          call={call}
          hand={hand.cards}
          legal={movesWith(latest, wild.card)}
          hinted={moves.remark?.hint?.replace("!", "")}
          onClose={() => setWild(null)}
          onPick={(move) => {
            setWild(null);
            moves.play(call.with(move));
          }}
        />
      )}
    </Board>
  );
}
