import "./Hand.css";
import { type KeyboardEvent, useLayoutEffect, useRef, useState } from "react";
import { cardName, suitOf, suits } from "../cards/notation";
import { PlayingCard } from "../cards/PlayingCard";
import { canMove } from "../game/game";
import { useLive } from "../game/live";
import { Arrival, dealTime } from "../table/motion";
import type { Remark } from "../table/useMoves";
import { cardOf, movesWith } from "./parts";

/** The least of a card that shows, so that a finger can hit it. */
const touch = 44;
/** How far a card that fits is raised. */
const lift = 10;
/** Past this many, cards are smaller. */
const crowd = 14;

const ranks = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const placeInPack = (card: string) => suits.indexOf(suitOf(card)) * ranks.length + ranks.indexOf(card.slice(0, -1));

/** Lays cards out in as few rows as leave each one wide enough to tap. */
function layOut(cards: number, room: number, cardWidth: number) {
  const mostInRow = Math.max(1, Math.floor((room - cardWidth) / touch) + 1);
  const rows = Math.ceil(cards / mostInRow);
  const perRow = Math.ceil(cards / Math.max(1, rows));
  const step = Math.min(cardWidth * 0.88, (room - cardWidth) / Math.max(1, perRow - 1));
  // Enough of a covered card shows for its corner to be read.
  const rowStep = Math.max(touch, cardWidth * 0.6) + lift;
  const placeOf = (i: number) => {
    const row = Math.floor(i / perRow);
    const inRow = Math.min(perRow, cards - row * perRow);
    const offCentre = (i % perRow) - (inRow - 1) / 2;
    // A single row is held as a fan.
    const tilt = rows === 1 ? (offCentre * 9) / Math.max(inRow, 5) : 0;
    return { "--x": `${offCentre * step}px`, "--y": `${row * rowStep + tilt ** 2 * 0.4}px`, "--tilt": `${tilt}deg` };
  };
  return { placeOf, extraHeight: Math.max(0, rows - 1) * rowStep };
}

function useSizes() {
  const ref = useRef<HTMLDivElement>(null);
  const [sizes, setSizes] = useState({ room: 0, cardWidth: 0 });
  useLayoutEffect(() => {
    const hand = ref.current;
    if (!hand) return;
    // The style sheet sizes a card as four times the hand's font.
    const measure = () =>
      setSizes({ room: hand.clientWidth, cardWidth: 4 * Number.parseFloat(getComputedStyle(hand).fontSize) });
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(hand);
    return () => observer.disconnect();
  }, []);
  return { ref, ...sizes };
}

function walk(event: KeyboardEvent<HTMLElement>) {
  const cards = [...event.currentTarget.querySelectorAll("button")];
  const here = cards.indexOf(event.target as HTMLButtonElement);
  const there = { ArrowLeft: here - 1, ArrowRight: (here + 1) % cards.length, Home: 0, End: -1 }[event.key];
  if (there === undefined) return;
  event.preventDefault();
  cards.at(there)?.focus();
}

type Props = { cards: string[]; remark: Remark | null; onPlay: (card: string, from: DOMRect) => void };

export function Hand({ cards, remark, onPlay }: Props) {
  const { game, moment } = useLive();
  const { ref, room, cardWidth } = useSizes();
  const sorted = cards.toSorted((a, b) => placeInPack(a) - placeInPack(b));
  const { placeOf, extraHeight } = layOut(cards.length, room, cardWidth);
  const happening = moment?.event.__typename;
  const dealDelay = happening === "RoundDealt" ? dealTime(game.seats.length) / cards.length : 0;

  return (
    <div
      ref={ref}
      className="hand"
      role="toolbar"
      aria-label="Your hand"
      data-my-turn={canMove(game)}
      data-crowded={cards.length > crowd}
      style={{ "--extra-height": `${extraHeight}px`, "--lift": `${lift}px` }}
      onKeyDown={walk}
    >
      {room > 0 &&
        sorted.map((card, i) => {
          const fits = movesWith(game, card).length > 0;
          return (
            <button
              key={`${game.board?.round} ${card}`}
              type="button"
              aria-label={fits ? `${cardName(card)}, fits` : cardName(card)}
              data-move={card}
              data-choice={fits || undefined}
              data-hinted={cardOf(remark?.hint ?? "") === card}
              data-refused={cardOf(remark?.refused ?? "") === card}
              style={placeOf(i)}
              onClick={(event) => onPlay(card, event.currentTarget.getBoundingClientRect())}
            >
              <Arrival
                from={happening === "RoundDealt" || happening === "CardsDrawn" ? "stock" : null}
                delay={i * dealDelay}
              >
                <PlayingCard card={card} />
              </Arrival>
            </button>
          );
        })}
    </div>
  );
}
