import { Bot } from "lucide-react";
import { send } from "../../api/client";
import { useAction } from "../../api/useAction";
import { awaitedPeople, freeSeats, type Game } from "../../kit/live/game";
import { useLive } from "../../kit/live/live";
import { AddBot, StartGame } from "../../kit/setup/seating";
import { rememberSetup, useChosen } from "../../kit/setup/setup";
import { Button } from "../../kit/ui/Button";
import { Notice } from "../../kit/ui/Notice";
import { LevelChoice } from "../setup/LevelChoice";
import { HandOver } from "./HandOver";
import { Listing } from "./Listing";
import { useTapGuard } from "./useTapGuard";

export function HostControls({ game }: { game: Game }) {
  const { id, seats, awaited } = game;
  const { level } = useChosen(game.kind);
  const { run, problem } = useAction();
  const { changeRules } = useLive();
  const people = awaitedPeople(game).length;
  const players = seats.length + awaited.length - people;
  const guard = useTapGuard(players);

  return (
    <section className="panel stack" aria-labelledby="host">
      <h2 id="host">{t`You are the host`}</h2>
      <p className="soft">
        {t`The game starts when every seat is taken, or when you say.`}{" "}
        {people > 0 && t`If you start now, bots take the seats of those who have not come.`}
      </p>
      <LevelChoice value={level} onChange={(level) => rememberSetup(game.kind, { level })} />
      <div className="row waiting-actions">
        {freeSeats(game) > 0 && (
          <Button onClick={() => run(() => send(AddBot, { id, level, seat: seats.length }))}>
            <Bot /> {t`Add a bot`}
          </Button>
        )}
        {players >= 2 && !game.rigged && (
          <Button style={guard} onClick={() => run(() => send(StartGame, { id }))}>
            {t`Start with ${players} players`}
          </Button>
        )}
        {game.seriesGame > 1 && (
          <Button aria-haspopup="dialog" onClick={changeRules}>
            {t`Change the rules`}
          </Button>
        )}
        <HandOver />
      </div>
      <Notice tone="danger">{problem}</Notice>
      <Listing game={game} />
    </section>
  );
}
