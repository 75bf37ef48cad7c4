import { OpenSeat } from "../../kit/replay/OpenSeat";
import type { Replay, Step } from "../../kit/replay/replay";
import { count } from "../../kit/ui/words";
import type { Deck } from "./deck/deck";
import { TrumpsCard } from "./deck/TrumpsCard";

function Pile({ label, cards, deck }: { label: string; cards: number[]; deck: Deck }) {
  if (cards.length === 0) return null;
  return (
    <details className="open-rest">
      <summary>{label}</summary>
      <ol>
        {cards.map((card) => (
          <li key={card}>
            <bdi>{deck.cards[card]?.name}</bdi>
          </li>
        ))}
      </ol>
    </details>
  );
}

export function OpenTrumps({ replay, step, nextMove }: { replay: Replay; step: Step; nextMove?: string }) {
  const { board, open } = step;
  if (open.__typename !== "TopTrumpsOpenTable" || replay.rules.__typename !== "TopTrumpsRules") return null;
  const { deck } = replay.rules;
  return (
    <>
      <div>
        <b>
          Round {board.round}
          {nextMove && step.turn !== null && `: ${replay.players[step.turn]} will choose ${nextMove}`}
        </b>
      </div>
      <ul className="open-piles plain-list" aria-label="Hands">
        {[...open.piles.entries()].map(([seat, pile]) => {
          const top = deck.cards[pile[0] ?? -1];
          return (
            <OpenSeat key={seat} replay={replay} step={step} seat={seat} standing={count(pile.length, "card")}>
              {top ? (
                <TrumpsCard card={top} categories={deck.categories} marked={nextMove} />
              ) : (
                <p className="open-out">Out</p>
              )}
              <Pile label={`${pile.length - 1} under it`} cards={pile.slice(1)} deck={deck} />
            </OpenSeat>
          );
        })}
      </ul>
      <Pile label={`${count(open.communal.length, "card")} in the communal pile`} cards={open.communal} deck={deck} />
    </>
  );
}
