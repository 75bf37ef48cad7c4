import "./Hand.css";
import { useLayoutEffect, useRef, useState } from "react";
import { sentence } from "../../api/errors";
import { Arrival, dealTime } from "../../kit/board/motion";
import type { Moves } from "../../kit/board/useMoves";
import { cardName } from "../../kit/cards/names";
import { suitOf, suits } from "../../kit/cards/notation";
import { canMove } from "../../kit/live/game";
import { walk } from "../../kit/ui/walk";
import { cardOf, movesWith, useTable } from "./game";
import { layOut, type Room } from "./handLayout";
import { MarkedCard } from "./MarkedCard";
import { effectOf, powerOf, rankIn, ranks } from "./ranks";

/** Past this many, cards are smaller. */
const crowd = 14;

const placeInPack = (card: string) => suits.indexOf(suitOf(card)) * ranks.length + ranks.indexOf(rankIn(card));

function useRoom(cards: number) {
  const ref = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room>({ width: 0, height: 0, cardWidth: 0 });
  // biome-ignore lint/correctness/useExhaustiveDependencies: each of these changes the size, which is read before it is painted
  useLayoutEffect(() => {
    const hand = ref.current;
    if (!hand) return;
    // The style sheet sizes a card as four times the hand's font.
    const cardWidth = () => 4 * Number.parseFloat(getComputedStyle(hand).fontSize);
    const measure = () => setRoom({ width: hand.clientWidth, height: hand.clientHeight, cardWidth: cardWidth() });
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(hand);
    return () => observer.disconnect();
  }, [cards, room.width, room.cardWidth]);
  return { ref, room };
}

type Props = { cards: string[]; moves: Moves; onPlay: (card: string, from: DOMRect) => void };

export function Hand({ cards, moves: { remark, sending }, onPlay }: Props) {
  const { game, moment } = useTable();
  const { ref, room } = useRoom(cards.length);
  const sorted = [...cards].sort((a, b) => placeInPack(a) - placeInPack(b));
  const { placeOf, style } = layOut(cards.length, room);
  const happening = moment?.event.__typename;
  const source = happening === "RoundDealt" || happening === "CardsDrawn" ? "stock" : null;
  const dealDelay = happening === "RoundDealt" ? dealTime(game.seats.length) / cards.length : 0;

  return (
    <div
      ref={ref}
      className="hand"
      role="toolbar"
      aria-label={t`Your hand`}
      data-my-turn={canMove(game)}
      data-crowded={cards.length > crowd}
      style={room.width > 0 ? style : undefined}
      onKeyDown={walk}
    >
      {room.width > 0 &&
        sorted.map((card, i) => {
          const fits = movesWith(game, card).length > 0;
          const refused = cardOf(remark?.refused ?? "") === card;
          const power = powerOf(game.rules, card);
          return (
            <button
              key={`${game.board?.round} ${card}`}
              type="button"
              aria-label={fits ? t`${{ card: cardName(card) }}, fits` : cardName(card)}
              title={power && sentence(effectOf(game.rules, power))}
              data-move={card}
              data-choice={fits || undefined}
              data-hinted={cardOf(remark?.hint ?? "") === card}
              data-refused={refused}
              aria-busy={cardOf(sending ?? "") === card}
              style={placeOf(i)}
              onClick={(event) => onPlay(card, event.currentTarget.getBoundingClientRect())}
            >
              <Arrival from={refused ? "discards" : source} delay={refused ? 0 : i * dealDelay}>
                <MarkedCard card={card} rules={game.rules} />
              </Arrival>
            </button>
          );
        })}
    </div>
  );
}
