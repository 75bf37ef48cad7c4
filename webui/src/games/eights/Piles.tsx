import "./Piles.css";
import { RotateCcw, RotateCw } from "lucide-react";
import { Arrival, dealTrips, Flights, seatSpot, type Trip } from "../../kit/board/motion";
import type { Moves } from "../../kit/board/useMoves";
import { cardNoun, suitName } from "../../kit/cards/names";
import { CardBack } from "../../kit/cards/PlayingCard";
import { SuitMark } from "../../kit/cards/SuitMark";
import type { Entry } from "../../kit/live/playback";
import { type GameEvent, mayDraw, useTable } from "./game";
import { MarkedCard } from "./MarkedCard";
import { powerOf } from "./ranks";

function Stock({ moves }: { moves: Moves }) {
  const { game, moment } = useTable();
  const { board } = game;
  const refilled = moment?.event.__typename === "StockRefilled";
  const atRest =
    board.stockCount > 0
      ? t({ message: "Stock", comment: "The pile to draw from." })
      : t({ message: "Empty", comment: "Said of the stock." });
  const offered = mayDraw(game);
  const action =
    offered && board.owed
      ? t`Take ${{ cards: board.payable }}`
      : t({ message: "Draw", comment: "A small button on the stock: draw a card." });
  const stock = plural(board.stockCount, { one: "# card in the stock", other: "# cards in the stock" });
  return (
    <button
      type="button"
      className="pile stock stack"
      aria-label={`${action}: ${stock}`}
      aria-keyshortcuts="D"
      aria-disabled={!offered}
      disabled={game.mySeat === null || game.status === "FINISHED"}
      data-move="draw"
      data-choice={offered || undefined}
      data-hinted={moves.remark?.hint === "draw"}
      aria-busy={moves.sending === "draw"}
      onClick={() => moves.play("draw")}
    >
      <span className="pile-cards" data-spot="stock">
        {board.stockCount > 0 && <CardBack />}
        <span className="stock-count">{board.stockCount}</span>
      </span>
      <span className="badge" data-tone={offered || refilled ? "gold" : "quiet"}>
        {offered ? action : refilled ? t({ message: "Refilled", comment: "Said of the stock." }) : atRest}
      </span>
    </button>
  );
}

/** The last few cards of the pile, oldest first. */
function discardsIn(log: Entry<GameEvent>[], top: string): string[] {
  const round = log.slice(
    Math.max(
      0,
      log.findLastIndex(({ event }) => ["RoundDealt", "StockRefilled"].includes(event.__typename)),
    ),
  );
  const cards = round.flatMap(({ event }) => ("card" in event ? event.card : "top" in event ? event.top : []));
  return [...cards.filter((card) => card !== top).slice(-2), top];
}

/** Each card lies at an angle of its own. */
const angleOf = (card: string) => ((card.charCodeAt(0) * 7 + card.charCodeAt(1) * 5) % 19) - 9;

type Plays = {
  /** The player's card that is on its way to the server. */
  leaving?: string;
  /** Where their cards were when they were tapped. */
  playedFrom: Map<string, DOMRect>;
};

function Discards({ leaving, playedFrom }: Plays) {
  const { game, log, moment } = useTable();
  const { board } = game;
  const told = moment?.event.__typename === "CardPlayed" ? moment.event : null;
  const played = leaving ? { card: leaving, seat: game.mySeat ?? 0 } : told;
  const lying = discardsIn(log, board.top);
  const from = played && ((played.seat === game.mySeat && playedFrom.get(played.card)) || seatSpot(played.seat));
  const suit = suitName(board.suit);
  return (
    <div
      className="pile stack"
      role="img"
      aria-label={t`Top card: ${{ card: cardNoun(board.top) }}. Suit to follow: ${suit}.`}
    >
      <span className="pile-cards" data-spot="discards">
        {(leaving ? [...lying.slice(-2), leaving] : lying).map((card) => (
          <Arrival key={card} from={card === played?.card ? from : null}>
            <span className="discard" style={{ rotate: `${angleOf(card)}deg` }}>
              <MarkedCard card={card} rules={game.rules} />
            </span>
          </Arrival>
        ))}
        {!leaving && powerOf(game.rules, board.top) === "wild" && (
          <span key={`${board.top} ${suit}`} className="named-suit">
            <SuitMark suit={board.suit} />
          </span>
        )}
      </span>
      <span key={suit} className="badge suit-to-follow">
        <SuitMark suit={board.suit} /> {suit}
      </span>
    </div>
  );
}

const flock = (cards: number, from: string, to: string) =>
  Array.from({ length: cards }, (_, i) => ({ from, to, delay: i * 90 }));

function tripsFor({ event }: Entry<GameEvent>, others: number[]): Trip[] {
  if (event.__typename === "RoundDealt") return dealTrips("stock", others);
  if (event.__typename === "StockRefilled") return flock(Math.min(event.stockCount, 6), "discards", "stock");
  if (event.__typename !== "CardsDrawn" || !others.includes(event.seat)) return [];
  return flock(event.count, "stock", seatSpot(event.seat));
}

/** The middle of the table. */
export function Piles({ moves, ...plays }: { moves: Moves } & Plays) {
  const { game, moment } = useTable();
  const { direction } = game.board;
  const others = game.seats.map(({ index }) => index).filter((seat) => seat !== game.mySeat);
  return (
    <>
      <div className="piles">
        <p key={direction} className="direction" data-turning={moment?.event.__typename === "DirectionReversed"}>
          {direction === "LEFT" ? <RotateCw /> : <RotateCcw />}{" "}
          {direction === "LEFT" ? t`Play goes left` : t`Play goes right`}
        </p>
        <Stock moves={moves} />
        <Discards {...plays} />
      </div>
      {moment && <Flights key={moment.id} trips={tripsFor(moment, others)} />}
    </>
  );
}
