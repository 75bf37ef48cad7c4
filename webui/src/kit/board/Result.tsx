import "./Result.css";
import { History, Trophy } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { listOf } from "../../api/language";
import { type Game, nameAt } from "../live/game";
import { useLive } from "../live/live";
import { ButtonLink } from "../ui/Button";
import { Rematch } from "./Rematch";
import { Tally } from "./Tally";

function verdictOn(game: Game) {
  const [winner, ...more] = game.winners;
  if (winner === undefined) return t`Nobody wins`;
  if (more.length === 0) return winner === game.mySeat ? t`You win!` : t`${nameAt(game, winner)} wins!`;
  return t`${listOf(game.winners.map((seat) => nameAt(game, seat)))} share the win`;
}

function Confetti() {
  const pieces = Array.from({ length: 36 }, (_, i) => i);
  return (
    <div className="confetti" aria-hidden="true">
      {pieces.map((i) => (
        <i key={i} style={{ "--x": (i * 37) % 100, "--lag": (i * 7) % 12, "--tint": `var(--seat-${i % 6})` }} />
      ))}
    </div>
  );
}

export function Result({ children }: { children: ReactNode }) {
  const { game, moment } = useLive();
  const heading = useRef<HTMLHeadingElement>(null);
  const confetti = moment !== null && game.winners.includes(game.mySeat ?? -1);

  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);

  const replay = (
    <ButtonLink href={`/g/${game.id}/replay`}>
      <History /> {t`Replay`}
    </ButtonLink>
  );

  return (
    <div className="result panel stack" data-confetti={confetti}>
      {confetti && <Confetti />}
      <h2 ref={heading} tabIndex={-1}>
        <Trophy /> {verdictOn(game)}
      </h2>
      <Tally game={game} />
      {game.mySeat === null ? (
        <div className="row">
          {replay}
          <ButtonLink href="/">{t`Find a game`}</ButtonLink>
        </div>
      ) : (
        <Rematch>{replay}</Rematch>
      )}
      {children}
    </div>
  );
}
