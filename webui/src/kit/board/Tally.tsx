import "./Tally.css";
import type { Game } from "../live/game";

/** The games that each player has won in a run of rematches. */
export function Tally({ game }: { game: Game }) {
  if (game.seriesGame === 1) return null;
  return (
    <section className="tally" aria-label={t`Running tally`}>
      <span className="soft">{t`Game ${game.seriesGame}. Wins so far:`}</span>
      <ul className="plain-list row">
        {game.seats.map((seat) => (
          <li key={seat.index}>
            <bdi>{seat.name}</bdi> <b>{seat.seriesWins}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
