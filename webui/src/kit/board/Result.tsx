import "./Result.css";
import { History, Trophy } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { listOf } from "../../api/language";
import { type Game, nameAt } from "../live/game";
import { useLive } from "../live/live";
import { ButtonLink } from "../ui/Button";
import { BackToStandings } from "./BackToStandings";
import { ChangeRules } from "./ChangeRules";
import { Rematch } from "./Rematch";
import { Sentence } from "./Sentence";
import { Tally } from "./Tally";
import { Confetti } from "./Winners";

function verdictOn(game: Game) {
  const [winner, ...more] = game.winners;
  if (winner === undefined) return t`Nobody wins`;
  if (more.length === 0) return winner === game.mySeat ? t`You win!` : t`${nameAt(game, winner)} wins!`;
  return t`${listOf(game.winners.map((seat) => nameAt(game, seat)))} share the win`;
}

/** Who won and why, the game's best moment, and the way on. */
export function Result({ exhibit, children }: { exhibit: ReactNode; children: ReactNode }) {
  const { game, sharing, venue } = useLive();
  const heading = useRef<HTMLHeadingElement>(null);
  // One who only watched this game may have played an earlier one.
  const inSeries = game.mySeat !== null || sharing || (game.previousId && game.myDeparture !== "REMOVED");
  const highlight = game.ending?.highlight;

  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);

  const replay = (
    <ButtonLink href={`/g/${game.id}/replay`}>
      <History /> {t({ message: "Replay", comment: "A recording of a game, to step through. Not “play again”." })}
    </ButtonLink>
  );

  return (
    <>
      <Confetti />
      <div className="result panel stack">
        <header>
          <h2 ref={heading} tabIndex={-1}>
            {game.winners.length > 0 && <Trophy />} {verdictOn(game)}
          </h2>
          <p className="soft">{game.ending?.reason}</p>
        </header>
        {highlight && (
          <figure className="highlight">
            {exhibit}
            <figcaption>
              <b>{highlight.title}</b> <Sentence parts={highlight.parts} />
            </figcaption>
          </figure>
        )}
        <div className="result-actions stack">
          {game.reserved && venue ? (
            <BackToStandings>{replay}</BackToStandings>
          ) : game.reserved || !inSeries ? (
            <div className="row">
              {replay}
              <ButtonLink href={venue ? `/r/${venue.id}` : "/"}>
                {venue ? t`Back to the room` : t`Find a game`}
              </ButtonLink>
            </div>
          ) : (
            <Rematch>{replay}</Rematch>
          )}
        </div>
        <ChangeRules />
        <Tally game={game} />
        {children}
      </div>
    </>
  );
}
