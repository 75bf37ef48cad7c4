import "./replay.css";
import { graphql, type ResultOf } from "../../api/graphql";
import { cardNoun, suitNoun } from "../../kit/cards/names";
import { OpenSeat } from "../../kit/replay/OpenSeat";
import { type OpenTableProps, type ReplayPart, StepFields } from "../../kit/replay/replay";
import { dealing } from "./dealing";
import { cardOf, partsOf } from "./game";
import { MarkedCard } from "./MarkedCard";

const steps = graphql(
  `query ReplaySteps($gameId: ID, $record: String, $from: Int!, $first: Int!) {
    replay(gameId: $gameId, record: $record) {
      rules { __typename ... on CrazyEightsRules { wildRank skipRank reverseRank debtRank } }
      steps(from: $from, first: $first) {
        ...StepFields
        board { __typename ... on CrazyEightsBoard { round top suit direction owed stockCount } }
        open { __typename ... on CrazyEightsOpenTable { hands } }
      }
    }
  }`,
  [StepFields],
);

function OpenTable({ replay, page: { rules }, step, nextMove }: OpenTableProps<ResultOf<typeof steps>["replay"]>) {
  const { board, open } = step;
  if (board.__typename !== "CrazyEightsBoard" || open.__typename !== "CrazyEightsOpenTable") return null;
  if (rules.__typename !== "CrazyEightsRules") return null;
  const nextCard = cardOf(nextMove ?? "");
  return (
    <>
      <div className="open-pile">
        <MarkedCard card={board.top} rules={rules} />
        <div>
          <b>{t`Round ${{ round: board.round }}: ${{ suit: suitNoun(board.suit) }} to follow`}</b>
          <p>
            {t`${board.stockCount} in the stock`} ·{" "}
            {board.direction === "LEFT" ? t`play goes down the list` : t`play goes up the list`}
            {board.owed > 0 && ` · ${t`${board.owed} owed`}`}
          </p>
        </div>
      </div>
      <ul className="open-hands plain-list" aria-label={t`Hands`}>
        {[...open.hands.entries()].map(([seat, hand]) => (
          <OpenSeat
            key={seat}
            replay={replay}
            step={step}
            seat={seat}
            standing={plural(step.scores[seat] ?? 0, { one: "# point", other: "# points" })}
          >
            <div className="open-hand row">
              {hand.map((card) => (
                <div key={card} data-next={card === nextCard}>
                  <MarkedCard card={card} rules={rules} />
                </div>
              ))}
            </div>
          </OpenSeat>
        ))}
      </ul>
    </>
  );
}

/** As in "the 8 of hearts (naming clubs)". */
function moveName(notation: string): string {
  if (notation === "draw") return t({ message: "drawing", comment: "A move, in “… was better than …”." });
  if (notation === "pass") return t({ message: "keeping the card", comment: "A move, in “… was better than …”." });
  const { card, suit, called } = partsOf(notation);
  const card_the = cardNoun(card);
  if (called) return suit ? t`${card_the} (naming ${suit}, and calling last card)` : t`${card_the} (calling last card)`;
  return suit ? t`${card_the} (naming ${suit})` : card_the("the");
}

export const replay: ReplayPart = {
  kind: "CRAZY_EIGHTS",
  steps,
  OpenTable,
  pace: 1100,
  moveName,
  chart: () => ({ title: t`Scores`, summary: t`After each round; the lowest wins.`, plots: "scores" }),
  dealing,
};
