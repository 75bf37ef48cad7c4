import { SeatName } from "../../kit/board/SeatName";
import type { Seat } from "../../kit/live/game";
import { type Column, Sheet } from "../../kit/ui/Sheet";
import type { ScoredRound } from "./game";
import { useTable } from "./game";
import { endOf, HandsLeft } from "./Scoring";

export function EightsScores() {
  const { game } = useTable();
  const { board, rules } = game;
  function pointsOf(seat: Seat): Column<ScoredRound> {
    const name = <SeatName seat={seat} seats={game.seats} />;
    return [name, ({ points }) => points[seat.index]];
  }
  return (
    <>
      <p className="soft">{t`The game ends when a total reaches ${rules.targetScore}, and the lowest wins.`}</p>
      <Sheet
        className="score-sheet points-by-round"
        aria-label={t`Points by round`}
        rows={board.scoredRounds}
        columns={[[t`Round`, ({ round }) => round], ...game.seats.map(pointsOf)]}
      >
        <tfoot>
          <tr>
            <th scope="row">{t`Total`}</th>
            {game.seats.map(({ index, score }) => (
              <td key={index}>{score}</td>
            ))}
          </tr>
        </tfoot>
      </Sheet>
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
