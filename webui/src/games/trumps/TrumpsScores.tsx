import { nameAt } from "../../kit/live/game";
import { Sheet } from "../../kit/ui/Sheet";
import { titleOf } from "./deck/TrumpsCard";
import { useTable } from "./game";

export function TrumpsScores() {
  const { game, log } = useTable();
  const rounds = log.flatMap(({ event }) => ("played" in event ? event.played : [])).reverse();
  return (
    <>
      <Sheet
        className="score-sheet"
        aria-label={t`Standings`}
        rows={game.seats}
        columns={[
          [t`Player`, ({ name }) => <bdi>{name}</bdi>],
          [t`Cards`, ({ cardCount }) => cardCount],
          [t`Rounds won`, ({ score }) => score],
        ]}
      />
      {rounds.length > 0 && (
        <Sheet
          className="score-sheet"
          caption={t`Latest rounds`}
          rows={rounds}
          columns={[
            [t`Round`, ({ number }) => number],
            [t`Category`, ({ category }) => titleOf(game.rules.deck.categories, category)],
            [t`Winner`, ({ winner }) => (winner === null ? <i>{t`A draw`}</i> : nameAt(game, winner))],
          ]}
        />
      )}
    </>
  );
}
