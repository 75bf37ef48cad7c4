import "./replay.css";
import { graphql, type ResultOf } from "../../api/graphql";
import { OpenSeat } from "../../kit/replay/OpenSeat";
import { type OpenTableProps, type ReplayPart, StepFields } from "../../kit/replay/replay";
import { count } from "../../kit/ui/words";
import { dealing } from "./dealing";
import { type Deck, DeckFields } from "./deck/deck";
import { TrumpsCard } from "./deck/TrumpsCard";

const steps = graphql(
  `query ReplaySteps($gameId: ID, $record: String, $from: Int!, $first: Int!) {
    replay(gameId: $gameId, record: $record) {
      rules { __typename ... on TopTrumpsRules { deck { ...DeckFields } } }
      steps(from: $from, first: $first) {
        ...StepFields
        board { __typename ... on TopTrumpsBoard { round } }
        open { __typename ... on TopTrumpsOpenTable { piles: hands communal } }
      }
    }
  }`,
  [StepFields, DeckFields],
);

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

function OpenTable({ replay, page: { rules }, step, nextMove }: OpenTableProps<ResultOf<typeof steps>["replay"]>) {
  const { board, open } = step;
  if (open.__typename !== "TopTrumpsOpenTable" || rules.__typename !== "TopTrumpsRules") return null;
  const { deck } = rules;
  return (
    <>
      <div>
        <b>
          Round {"round" in board && board.round}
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

export const replay: ReplayPart = {
  kind: "TOP_TRUMPS",
  steps,
  OpenTable,
  pace: 2500,
  moveName: (category) => category,
  chart: { title: "Cards held", summary: "After each round.", plots: "cardCounts" },
  dealing,
};
