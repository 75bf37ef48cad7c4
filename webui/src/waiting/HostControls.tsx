import { Bot } from "lucide-react";
import { send } from "../api/client";
import { graphql } from "../api/graphql";
import { useServer } from "../api/server";
import { useAction } from "../api/useAction";
import type { Game } from "../game/game";
import { LevelChoice } from "../setup/LevelChoice";
import { AddBot, StartGame } from "../setup/seating";
import { rememberSetup, useSetup } from "../setup/setup";
import { Button } from "../ui/Button";
import { Switch } from "../ui/fields";
import { Notice } from "../ui/Notice";

const ListGame = graphql(
  `mutation ListGame($id: ID!, $listed: Boolean!) { listGame(id: $id, listed: $listed) { id } }`,
);

export function HostControls({ game }: { game: Game }) {
  const { id, seats } = game;
  const { level } = useSetup(game.kind);
  const server = useServer();
  const { run, problem } = useAction();

  return (
    <section className="panel stack" aria-labelledby="host">
      <h2 id="host">You are the host</h2>
      <p className="soft">The game starts when every seat is taken, or when you say.</p>
      <LevelChoice value={level} onChange={(level) => rememberSetup(game.kind, { level })} />
      <div className="row waiting-actions">
        <Button onClick={() => run(() => send(AddBot, { id, level, seat: seats.length }))}>
          <Bot /> Add a bot
        </Button>
        {seats.length >= 2 && !game.rigged && (
          <Button onClick={() => run(() => send(StartGame, { id }))}>Start with {seats.length} players</Button>
        )}
      </div>
      {server?.lobby && (
        <Switch
          label="List in the lobby"
          hint="Anyone on this server can then join."
          checked={game.listed}
          onChange={(listed) => run(() => send(ListGame, { id, listed }))}
        />
      )}
      <Notice tone="danger">{problem}</Notice>
    </section>
  );
}
