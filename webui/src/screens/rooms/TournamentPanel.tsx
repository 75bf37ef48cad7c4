import { FastForward, Play } from "lucide-react";
import { useState } from "react";
import { send } from "../../api/client";
import { graphql } from "../../api/graphql";
import { useAction } from "../../api/useAction";
import { useHome } from "../../kit/games";
import { Button, ButtonLink } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { Notice } from "../../kit/ui/Notice";
import { AskFirst } from "./controls";
import { useFew } from "./Panel";
import { PlayerPicker, RestAbsent, usePlayers } from "./PlayerPicker";
import { Podium } from "./Podium";
import { isFinal, type Room, type RoomTable, type Tournament } from "./room";
import { played, StandingsSheet } from "./Standings";
import { namesAt, TableRow } from "./Tables";

const StartRound = graphql(`
  mutation StartRound($roomId: ID!, $round: Int!, $members: [ID!]) {
    startRound(roomId: $roomId, round: $round, members: $members) { id }
  }
`);
const FinishTournament = graphql(
  `mutation FinishTournament($roomId: ID!) { finishTournament(roomId: $roomId) { id } }`,
);

type Props = { room: Room; tournament: Tournament };

export const isOver = ({ status }: RoomTable) => status === "FINISHED" || status === "ABANDONED";

export function stageOf(tournament: Tournament) {
  const { round, rounds, finished, roundOver } = tournament;
  if (finished) return t`Final standings`;
  if (roundOver) return t`After round ${round} of ${rounds}`;
  return isFinal(tournament) ? t`The final` : t`Round ${round} of ${rounds}`;
}

export const tableName = (tournament: Tournament, index: number) =>
  index === 0 && isFinal(tournament) ? t`Top table` : t`Table ${index + 1}`;

export function progressOf({ progress }: Tournament) {
  const done = progress.filter(isOver).length;
  return plural(progress.length, { one: `${done} of # table finished`, other: `${done} of # tables finished` });
}

/** What the viewer is to do, unless that is to go to their table. */
function newsFor({ room: { me }, tournament }: Props) {
  const { finished, called, roundOver, round, rounds, playing, resting } = tournament;
  if (finished || !me.plays) return null;
  if (called) return t`Bots are playing the last games out.`;
  if (resting.includes(me.id)) return t`You are sitting out. An organiser can bring you in for the next round.`;
  if (!playing.includes(me.id)) {
    if (round === rounds) return t`The last round began without you, but you can watch any table.`;
    return t`You join at the next round. Keep this page open, and it will take you to your table.`;
  }
  if (round === rounds) return t`Your last game is over. The other tables are still playing.`;
  if (roundOver) return t`Keep this page open. It will take you to your next table.`;
  return t`Other tables are still playing. Keep this page open, and it will take you to your next table.`;
}

function NextRound({ room, tournament }: Props) {
  const round = tournament.round + 1;
  const players = usePlayers(room, tournament.resting);
  const [choosing, setChoosing] = useState(false);
  const { run, busy, problem } = useAction();
  const start = () => run(() => send(StartRound, { roomId: room.id, round, members: players.ids }));
  return (
    <>
      <Button look="gold" aria-busy={busy} onClick={start}>
        <Play /> {isFinal({ ...tournament, round }) ? t`Start the final` : t`Start round ${round}`}
      </Button>
      <Button aria-haspopup="dialog" onClick={() => setChoosing(true)}>
        {plural(players.ids.length, { one: "# player", other: "# players" })}
      </Button>
      <RestAbsent players={players} />
      <Notice tone="danger">{problem}</Notice>
      {choosing && (
        <Dialog title={t`Who plays round ${round}?`} onClose={() => setChoosing(false)}>
          <PlayerPicker room={room} players={players} />
          <Button look="primary" onClick={() => setChoosing(false)}>{t`Done`}</Button>
        </Dialog>
      )}
    </>
  );
}

/** The organiser's next step. */
export function Conduct({ room, tournament }: Props) {
  const { finished, called, roundOver, round } = tournament;
  if (!room.me.organiser || finished || called) return null;
  return (
    <div className="row buttons conduct">
      {roundOver && <NextRound key={round} room={room} tournament={tournament} />}
      <AskFirst
        label={
          <>
            <FastForward /> {t`Finish now`}
          </>
        }
        question={t`Finish the tournament now?`}
        yes={t`Finish it`}
        onYes={() => send(FinishTournament, { roomId: room.id })}
      >
        {roundOver
          ? t`No more rounds are played, and the standings are final.`
          : t`Bots play out the running tables at once, and their results count. No more rounds are played.`}
      </AskFirst>
    </div>
  );
}

function RoundTables({ room, tournament }: Props) {
  const tables = [...tournament.progress.entries()].filter(([, table]) => !isOver(table));
  const [shown, more] = useFew(tables, 8);
  if (tables.length === 0) return null;
  return (
    <div className="stack">
      <ul className="plain-list table-list">
        {shown.map(([index, table]) => (
          <TableRow
            key={table.id}
            href={`/g/${table.id}`}
            title={tableName(tournament, index)}
            names={namesAt(table)}
            state={table.id === room.myTable?.id ? t`Your table` : t`Watch`}
            urgent={table.id === room.myTable?.id}
          />
        ))}
      </ul>
      {more}
    </div>
  );
}

export function TournamentPanel({ room, tournament }: Props) {
  const { title } = useHome(tournament.kind);
  const { finished, roundOver, standings } = tournament;
  const due = room.myTable?.reserved && room.myTable;
  const mine = played(standings).find(({ member }) => member.id === room.me.id);
  const count = played(standings).length;
  return (
    <section className="panel tournament" aria-labelledby="tournament">
      <div className="felt stack tournament-head">
        <div>
          <p>{t`${title} tournament`}</p>
          <h2 id="tournament">{stageOf(tournament)}</h2>
          {!roundOver && <p>{progressOf(tournament)}</p>}
        </div>
        <p role="status">
          {mine && <b>{t`You are in place ${mine.place} of ${count}.`}</b>} {!due && newsFor({ room, tournament })}
        </p>
        {due && <ButtonLink look="gold" href={`/g/${due.id}`}>{t`Go to your table`}</ButtonLink>}
        <Conduct room={room} tournament={tournament} />
        {finished && <Podium standings={standings} />}
      </div>
      <div className="tournament-body">
        {count > 0 && (
          <div className="stack">
            {finished && isFinal(tournament) && (
              <p className="soft">{t`The final’s top table decided the first places, and points the rest.`}</p>
            )}
            <StandingsSheet room={room} title={t`Tournament`} standings={standings} />
          </div>
        )}
        <RoundTables room={room} tournament={tournament} />
      </div>
    </section>
  );
}
