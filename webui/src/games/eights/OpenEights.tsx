import { suitName } from "../../kit/cards/notation";
import { PlayingCard } from "../../kit/cards/PlayingCard";
import { OpenSeat } from "../../kit/replay/OpenSeat";
import type { Replay, Step } from "../../kit/replay/replay";
import { count } from "../../kit/ui/words";

export function OpenEights({ replay, step, nextMove }: { replay: Replay; step: Step; nextMove?: string }) {
  const { board, open } = step;
  if (board.__typename !== "CrazyEightsBoard" || open.__typename !== "CrazyEightsOpenTable") return null;
  const nextCard = nextMove?.split(":")[0];
  return (
    <>
      <div className="open-pile">
        <PlayingCard card={board.top} />
        <div>
          <b>
            Round {board.round}: {suitName(board.suit)} to follow
          </b>
          <p>
            {board.stockCount} in the stock · play goes {board.direction === "LEFT" ? "down" : "up"} the list
            {board.owed > 0 && ` · ${board.owed} owed`}
          </p>
        </div>
      </div>
      <ul className="open-hands plain-list" aria-label="Hands">
        {[...open.hands.entries()].map(([seat, hand]) => (
          <OpenSeat
            key={seat}
            replay={replay}
            step={step}
            seat={seat}
            standing={count(step.scores[seat] ?? 0, "point")}
          >
            <div className="open-hand">
              {hand.map((card) => (
                <div key={card} data-next={card === nextCard}>
                  <PlayingCard card={card} />
                </div>
              ))}
            </div>
          </OpenSeat>
        ))}
      </ul>
    </>
  );
}
