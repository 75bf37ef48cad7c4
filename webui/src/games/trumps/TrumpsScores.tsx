import { nameAt } from "../../kit/live/game";
import { useTable } from "./game";

export function TrumpsScores() {
  const { game, log } = useTable();
  const rounds = log.flatMap(({ event }) => ("played" in event ? event.played : [])).reverse();
  return (
    <>
      <table className="score-sheet" aria-label={t`Standings`}>
        <thead>
          <tr>
            <th>{t`Player`}</th>
            <th>{t`Cards`}</th>
            <th>{t`Rounds won`}</th>
          </tr>
        </thead>
        <tbody>
          {game.seats.map(({ index, name, cardCount, score }) => (
            <tr key={index}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>{cardCount}</td>
              <td>{score}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {rounds.length > 0 && (
        <table className="score-sheet">
          <caption>{t`Latest rounds`}</caption>
          <thead>
            <tr>
              <th>{t`Round`}</th>
              <th>{t`Category`}</th>
              <th>{t`Winner`}</th>
            </tr>
          </thead>
          <tbody>
            {rounds.map(({ number, category, winner }) => (
              <tr key={number}>
                <th scope="row">{number}</th>
                <td>{category}</td>
                <td>{winner === null ? <i>{t`A draw`}</i> : nameAt(game, winner)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
