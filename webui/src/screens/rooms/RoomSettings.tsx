import { useLocation } from "wouter";
import { send } from "../../api/client";
import { graphql, type VariablesOf } from "../../api/graphql";
import { AskFirst, Rename, Toggle } from "./controls";
import { JoinRoom } from "./JoinPage";
import type { Room } from "./room";

const ChangeRoom = graphql(`
  mutation ChangeRoom($roomId: ID!, $name: String, $locked: Boolean, $chat: Boolean) {
    changeRoom(roomId: $roomId, name: $name, locked: $locked, chat: $chat) { id }
  }
`);
const ChangeCode = graphql(
  `mutation ChangeRoomCode($roomId: ID!, $old: String!) { changeRoomCode(roomId: $roomId, old: $old) { id } }`,
);
const StartSeason = graphql(
  `mutation StartSeason($roomId: ID!, $season: Int!) { startSeason(roomId: $roomId, season: $season) { id } }`,
);
const LeaveRoom = graphql(
  `mutation LeaveRoom($roomId: ID!, $wholly: Boolean!) { leaveRoom(roomId: $roomId, alsoAsOrganiser: $wholly) { id } }`,
);
const DeleteRoom = graphql(`mutation DeleteRoom($roomId: ID!) { deleteRoom(roomId: $roomId) }`);

function useGoHome() {
  const [, navigate] = useLocation();
  return () => navigate("/", { replace: true });
}

export function Leave({ room }: { room: Room }) {
  const goHome = useGoHome();
  return (
    <AskFirst
      label={t`Leave the room`}
      look="danger"
      question={t`Leave this room?`}
      yes={t`Leave`}
      onYes={() => send(LeaveRoom, { roomId: room.id, wholly: true }).then(goHome)}
    >
      {t`You will need its code to join again, and then have your results back.`}
    </AskFirst>
  );
}

/** An organiser's tools for the room as a whole. */
export function RoomSettings({ room }: { room: Room }) {
  const roomId = room.id;
  const goHome = useGoHome();
  const change = (to: Partial<VariablesOf<typeof ChangeRoom>>) => send(ChangeRoom, { roomId, ...to });
  const season = room.season + 1;
  return (
    <>
      <Rename key={room.name} label={t`Name of the room`} name={room.name} onRename={(name) => change({ name })} />
      <Toggle
        label={t`I play too`}
        hint={t`You can sit at tables, and are in the standings.`}
        checked={room.me.plays}
        onChange={(on) => (on ? send(JoinRoom, { code: room.code }) : send(LeaveRoom, { roomId, wholly: false }))}
      />
      <Toggle
        label={t`Lock the room`}
        hint={t`Nobody new can join.`}
        checked={room.locked}
        onChange={(locked) => change({ locked })}
      />
      <Toggle
        label={t`Chat`}
        hint={t`Without it, the room’s tables still have reactions.`}
        checked={room.chat}
        onChange={(chat) => change({ chat })}
      />
      <div className="row room-setting">
        <b>{t`Code ${room.code}`}</b>
        <AskFirst
          label={t`Change the code`}
          question={t`Change the code?`}
          yes={t`Change it`}
          onYes={() => send(ChangeCode, { roomId, old: room.code })}
        >
          {t`The old code, its link and its QR code stop working. Everyone who has joined stays.`}
        </AskFirst>
      </div>
      <div className="row room-setting">
        <b>{t`Season ${room.season}`}</b>
        <AskFirst
          label={t`Start a new season`}
          question={t`Start season ${season}?`}
          yes={t`Start it`}
          onYes={() => send(StartSeason, { roomId, season })}
        >
          {t`The season’s standings start again from nothing, so download them first if you want to keep them. Those of all time stay.`}
        </AskFirst>
      </div>
      <div className="row buttons">
        {room.organisers.length > 1 && <Leave room={room} />}
        <AskFirst
          label={t`Delete the room`}
          look="danger"
          question={t`Delete ${room.name}?`}
          yes={t`Delete it for good`}
          onYes={() => send(DeleteRoom, { roomId }).then(goHome)}
        >
          {t`Its members, standings and tournament are lost for everyone. Games that are running go on, and each player keeps their own history.`}
        </AskFirst>
      </div>
    </>
  );
}
