import "./replay.css";
import { graphql, type ResultOf } from "../../api/graphql";
import { OpenSeat } from "../../kit/replay/OpenSeat";
import { type OpenTableProps, type ReplayPart, StepFields } from "../../kit/replay/replay";
import { cardCount } from "../../kit/ui/words";
import { dealing } from "./dealing";
import { type Deck, DeckFields } from "./deck/deck";
import { usePictures } from "./deck/pictures";
import { TrumpsCard, titleOf } from "./deck/TrumpsCard";

const steps = graphql(
  `query ReplaySteps($gameId: ID, $record: String, $from: Int!, $first: Int!) {
    replay(gameId: $gameId, record: $record) {
      rules { __typename ... on TopTrumpsRules { deck { ...DeckFields } } }
      steps(from: $from, first: $first) {
        ...StepFields
        board { __typename ... on TopTrumpsBoard { round turns { lap laps } } }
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
            <bdi>{deck.cards[card]?.title}</bdi>
          </li>
        ))}
      </ol>
    </details>
  );
}

type Page = ResultOf<typeof steps>["replay"];

function OpenTable({ replay, page: { rules }, step, nextMove }: OpenTableProps<Page>) {
  const { board, open } = step;
  usePictures("deck" in rules ? rules.deck.cards : []);
  if (open.__typename !== "TopTrumpsOpenTable" || rules.__typename !== "TopTrumpsRules") return null;
  const { deck } = rules;
  const round = "round" in board ? board.round : 0;
  const turns = "turns" in board ? board.turns : null;
  const chooser = replay.players[step.turn ?? -1];
  return (
    <>
      <div>
        <b>
          {nextMove && chooser
            ? t`Round ${round}: ${chooser} will choose ${{ category: titleOf(deck.categories, nextMove) }}`
            : t`Round ${round}`}
        </b>
        {turns && <p>{t`Lap ${turns.lap} of ${turns.laps}`}</p>}
      </div>
      <ul className="open-piles plain-list" aria-label={t`Hands`} data-crowded={open.piles.length > 4}>
        {[...open.piles.entries()].map(([seat, pile]) => {
          const top = deck.cards[pile[0] ?? -1];
          return (
            <OpenSeat key={seat} replay={replay} step={step} seat={seat} standing={cardCount(pile.length)}>
              {top ? (
                <TrumpsCard card={top} categories={deck.categories} marked={nextMove} />
              ) : (
                <p className="open-out">{t`Out`}</p>
              )}
              <Pile label={t`${pile.length - 1} under it`} cards={pile.slice(1)} deck={deck} />
            </OpenSeat>
          );
        })}
      </ul>
      <Pile
        label={plural(open.communal.length, {
          one: "# card in the communal pile",
          other: "# cards in the communal pile",
        })}
        cards={open.communal}
        deck={deck}
      />
    </>
  );
}

export const replay: ReplayPart = {
  kind: "TOP_TRUMPS",
  steps,
  OpenTable,
  pace: 2500,
  moveName: (category, page?: Page) =>
    titleOf(page && "deck" in page.rules ? page.rules.deck.categories : [], category),
  chart: () => ({ title: t`Cards held`, summary: t`After each round.`, plots: "cardCounts" }),
  dealing,
};
