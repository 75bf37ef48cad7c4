import { SeatName } from "../../kit/board/SeatName";
import { useTable } from "./game";
import { endOf, HandsLeft } from "./Scoring";

export function EightsScores() {
  const { game } = useTable();
  const { board, rules } = game;
  return (
    <>
      <p className="soft">{t`The game ends when a total reaches ${rules.targetScore}, and the lowest wins.`}</p>
      <table className="score-sheet points-by-round" aria-label={t`Points by round`}>
        <thead>
          <tr>
            <th>{t`Round`}</th>
            {game.seats.map((seat) => (
              <th key={seat.index}>
                <SeatName seat={seat} seats={game.seats} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {board.scoredRounds.map(({ round, points }) => (
            <tr key={round}>
              <th scope="row">{round}</th>
              {game.seats.map(({ index }) => (
                <td key={index}>{points[index]}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t`Total`}</th>
            {game.seats.map(({ index, score }) => (
              <td key={index}>{score}</td>
            ))}
          </tr>
        </tfoot>
      </table>
      <div>
        {board.scoredRounds.map((scored) => (
          <details key={scored.round} className="past-round">
            <summary>
              <b>{t`Round ${scored.round}:`}</b> {endOf(game, scored)}
            </summary>
            <HandsLeft game={game} scored={scored} />
          </details>
        ))}
      </div>
    </>
  );
}
