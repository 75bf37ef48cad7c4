import "./Result.css";
import { History, RotateCcw, Trophy } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useLocation } from "wouter";
import { send } from "../api/client";
import { graphql } from "../api/graphql";
import { useAction } from "../api/useAction";
import { does, type Game, nameAt } from "../game/game";
import { useLive } from "../game/live";
import { justSeated, sitDown } from "../setup/seating";
import { Button, ButtonLink } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { listOf } from "../ui/words";
import { Tally } from "./Tally";

const Rematch = graphql(`mutation Rematch($id: ID!) { rematch(gameId: $id) { id commitment status } }`);

function verdictOn(game: Game) {
  const [winner, ...more] = game.winners;
  if (winner === undefined) return "Nobody wins";
  if (more.length === 0) return `${does(game, winner, "win")}!`;
  return `${listOf(game.winners.map((seat) => nameAt(game, seat)))} share the win`;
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
  const { game, moment, log } = useLive();
  const [, navigate] = useLocation();
  const { run, busy, problem } = useAction();
  const heading = useRef<HTMLHeadingElement>(null);
  const seated = game.mySeat !== null;
  const offer = log.findLast(({ event }) => event.__typename === "RematchOffered");
  const won = game.winners.includes(game.mySeat ?? -1);

  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);

  async function playAgain() {
    const { rematch: next } = await send(Rematch, { id: game.id });
    if (next.status === "WAITING") {
      await sitDown(next);
      justSeated.add(next.id);
    }
    navigate(`/g/${next.id}`);
  }

  return (
    <div className="result panel">
      {won && moment && <Confetti />}
      <h2 ref={heading} tabIndex={-1}>
        <Trophy /> {verdictOn(game)}
      </h2>
      <Tally game={game} />
      <p role="status" className="soft">
        {!busy && offer?.event.text}
      </p>
      <div className="row">
        {seated && (
          <Button look="primary" aria-busy={busy} onClick={() => run(playAgain)}>
            <RotateCcw /> {game.rematchId ? "Join the rematch" : "Rematch"}
          </Button>
        )}
        <ButtonLink href={`/g/${game.id}/replay`}>
          <History /> Replay
        </ButtonLink>
        {!seated && <ButtonLink href="/">Find a game</ButtonLink>}
      </div>
      {children}
      <Notice tone="danger">{problem}</Notice>
    </div>
  );
}
