import { nameAt } from "../../kit/live/game";
import { useTable } from "./game";

export function TrumpsScores() {
  const { game, log } = useTable();
  const rounds = log.flatMap(({ event }) => ("played" in event ? event.played : [])).reverse();
  return (
    <>
      <table className="score-sheet" aria-label="Standings">
        <thead>
          <tr>
            <th>Player</th>
            <th>Cards</th>
            <th>Rounds won</th>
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
          <caption>Latest rounds</caption>
          <thead>
            <tr>
              <th>Round</th>
              <th>Category</th>
              <th>Winner</th>
            </tr>
          </thead>
          <tbody>
            {rounds.map(({ number, category, winner }) => (
              <tr key={number}>
                <th scope="row">{number}</th>
                <td>{category}</td>
                <td>{winner === null ? <i>A draw</i> : nameAt(game, winner)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
