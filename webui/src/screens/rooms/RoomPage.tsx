import "./RoomPage.css";
import { Presentation, Settings, Trophy } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Page } from "../../kit/page/Page";
import { Button, ButtonLink } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { Notice } from "../../kit/ui/Notice";
import { SharedDeckPanel } from "./deck/SharedDeckPanel";
import { Invite } from "./Invite";
import { People } from "./People";
import { RoomDecks } from "./RoomDecks";
import { RoomGate } from "./RoomGate";
import { RoomRules } from "./RoomRules";
import { Leave, RoomSettings } from "./RoomSettings";
import { attendanceOf, isNews, type Room, running } from "./room";
import { Standings } from "./Standings";
import { RecentGames, Tables } from "./Tables";
import { TournamentPanel } from "./TournamentPanel";
import { useUsher } from "./Usher";

function Tools({ room }: { room: Room }) {
  const [open, setOpen] = useState(false);
  return (
    <div className="row buttons">
      {!running(room) && (
        <ButtonLink look="primary" href={`/r/${room.id}/tournament`}>
          <Trophy /> {t`New tournament`}
        </ButtonLink>
      )}
      <ButtonLink href={`/r/${room.id}/projector`}>
        <Presentation /> {t`Projector`}
      </ButtonLink>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Settings /> {t`Room settings`}
      </Button>
      {open && (
        <Dialog title={t`Room settings`} onClose={() => setOpen(false)}>
          <RoomSettings room={room} />
        </Dialog>
      )}
    </div>
  );
}

function Inside({ room, connection }: { room: Room; connection: ReactNode }) {
  useUsher(room.myTable);
  const { me } = room;
  // So that a class does not ask for the table's code all at once, as the round starts. A table reports a failure.
  useEffect(() => {
    if (me.plays) Promise.all([import("../table/GamePage"), import("./AtTable")]).catch(() => {});
  }, [me.plays]);
  const tournament = room.tournament && <TournamentPanel room={room} tournament={room.tournament} />;
  // Until somebody has joined, the way in is all that matters.
  const empty = room.members.every(({ organiser }) => organiser);
  return (
    <Page title={room.name}>
      <div className="room-connection">{connection}</div>
      <header className="row room-head">
        <div>
          <h1>
            <bdi>{room.name}</bdi>
          </h1>
          <p className="soft">
            {attendanceOf(room)} · {t`You are ${me.name}`}
          </p>
        </div>
        {me.organiser && <Tools room={room} />}
      </header>
      <Notice tone="warning">{me.muted && t`An organiser has muted you in this room.`}</Notice>
      {isNews(room) && tournament}
      <div className="room-columns">
        <div className="stack">
          {empty && <Invite room={room} />}
          <Tables room={room} />
          <Standings room={room} />
          {!isNews(room) && tournament}
          <RecentGames room={room} />
        </div>
        <div className="stack">
          <People room={room} />
          <SharedDeckPanel room={room} />
          {!empty && <Invite room={room} />}
          <RoomRules room={room} />
          <RoomDecks room={room} />
          {!me.organiser && <Leave room={room} />}
        </div>
      </div>
    </Page>
  );
}

export function RoomPage({ id }: { id: string }) {
  return <RoomGate id={id}>{(room, connection) => <Inside room={room} connection={connection} />}</RoomGate>;
}
