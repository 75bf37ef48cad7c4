import "./RoomPage.css";
import { type ReactNode, use, useState } from "react";
import { Redirect, useLocation } from "wouter";
import { send } from "../../api/client";
import { type GameKind, graphql } from "../../api/graphql";
import { once } from "../../api/once";
import { useAction } from "../../api/useAction";
import { Games } from "../../kit/games";
import { ActionBar } from "../../kit/page/ActionBar";
import { Page } from "../../kit/page/Page";
import { WayBack } from "../../kit/page/WayBack";
import { HouseRules } from "../../kit/setup/HouseRules";
import { Lasts } from "../../kit/setup/Lasts";
import { usualTurnSeconds } from "../../kit/setup/rules";
import { ClockChoice, numbers } from "../../kit/setup/TableChoices";
import { usePreview } from "../../kit/setup/usePreview";
import { Button } from "../../kit/ui/Button";
import { Choice, Field, Switch } from "../../kit/ui/fields";
import { Loading, Notice } from "../../kit/ui/Notice";
import { Panel } from "./Panel";
import { PlayerPicker, RestAbsent, usePlayers } from "./PlayerPicker";
import { RoomDeckPicker } from "./RoomDeckPicker";
import { RoomGate } from "./RoomGate";
import { type Room, running } from "./room";
import { useRules } from "./useRules";

const StartTournament = graphql(`
  mutation StartTournament($roomId: ID!, $game: NewGame!, $rounds: Int!, $members: [ID!], $final: Boolean!) {
    startTournament(roomId: $roomId, game: $game, rounds: $rounds, members: $members, final: $final) { id }
  }
`);

const mostRounds = 20;

function Plan({ room, connection }: { room: Room; connection: ReactNode }) {
  const [, navigate] = useLocation();
  const games = use(Games);
  const [kind, setKind] = useState(room.tournament?.kind ?? (games[0]?.kind as GameKind));
  const rules = useRules(room, kind);
  const [rounds, setRounds] = useState(3);
  const [final, setFinal] = useState(false);
  const players = usePlayers(room);
  const { run, busy, problem } = useAction();
  const { refusal, minutes } = usePreview(rules ? { kind, ...rules.value } : null);
  if (!rules) return <Loading />;

  const { told, onChange: change } = rules;
  const setup = { ...rules.value, turnSeconds: rules.value.turnSeconds || usualTurnSeconds };
  const count = players.ids.length;

  async function start() {
    const plan = { roomId: room.id, rounds, final: final && rounds > 1, members: players.ids };
    const game = { kind, ...setup };
    await once("tournament", [plan, game], (key) => send(StartTournament, { ...plan, game: { ...game, key } }));
    navigate(`/r/${room.id}`, { replace: true });
  }

  return (
    <Page title={t`New tournament`}>
      <div className="room-connection">{connection}</div>
      <div>
        <WayBack room={room} />
        <h1>{t`New tournament`}</h1>
      </div>
      <div className="tournament-plan">
        <Panel title={t`Game and rounds`}>
          <Choice
            label={t({ message: "Game", context: "which kind" })}
            options={games.map(({ kind, title }) => ({ value: kind, label: title }))}
            value={kind}
            onChange={setKind}
          />
          <Choice
            label={t`Players at a table`}
            hint={
              count > 0 &&
              plural(Math.ceil(count / setup.seats), {
                one: "That makes # table.",
                other: "That makes # tables, as even as can be.",
              })
            }
            options={numbers(told.minSeats, told.maxSeats)}
            value={setup.seats}
            onChange={(seats) => change({ seats })}
          />
          <Field
            as="select"
            label={t`Rounds`}
            hint={t`Everyone plays one game in each. You start each round, and can finish early.`}
            value={rounds}
            onChange={(event) => setRounds(Number(event.target.value))}
          >
            {numbers(1, mostRounds).map(({ value }) => (
              <option key={value}>{value}</option>
            ))}
          </Field>
          <Switch
            label={t`End with a final`}
            hint={t`In the last round, the leaders meet for the first places. The others play on too.`}
            checked={final && rounds > 1}
            disabled={rounds === 1}
            onChange={setFinal}
          />
          <ClockChoice needed value={setup.turnSeconds} onChange={(turnSeconds) => change({ turnSeconds })} />
        </Panel>
        <Panel title={t`Rules of each game`} aside={<Lasts minutes={minutes} />}>
          <HouseRules key={kind} {...rules}>
            <RoomDeckPicker room={room} {...rules} />
          </HouseRules>
        </Panel>
      </div>
      <Panel title={plural(count, { one: "# player", other: "# players" })}>
        {room.members.length > 0 && <PlayerPicker room={room} players={players} />}
        <p className="soft">{t`A bot plays for anyone who does not come. Whoever joins the room later plays from the next round.`}</p>
      </Panel>
      <ActionBar>
        <Notice tone="danger">{refusal ?? problem}</Notice>
        <RestAbsent players={players} />
        <Button look="primary" aria-busy={busy} onClick={() => run(start)}>{t`Start the tournament`}</Button>
      </ActionBar>
    </Page>
  );
}

export function NewTournament({ id }: { id: string }) {
  return (
    <RoomGate id={id}>
      {(room, connection) =>
        room.me.organiser && !running(room) ? (
          <Plan room={room} connection={connection} />
        ) : (
          <Redirect replace href={`/r/${id}`} />
        )
      }
    </RoomGate>
  );
}
