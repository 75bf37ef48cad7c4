import type { ReactNode } from "react";
import { DeadEnd } from "../../kit/page/DeadEnd";
import { Page } from "../../kit/page/Page";
import { ButtonLink } from "../../kit/ui/Button";
import { Loading, Notice } from "../../kit/ui/Notice";
import { type Room, useRoom } from "./room";

type Props = { id: string; projected?: boolean; children: (room: Room, connection: ReactNode) => ReactNode };

/** Gives a screen its room and a notice of a lost connection, or says why there is no room to show. */
export function RoomGate({ id, projected, children }: Props) {
  const { room, lost, gone } = useRoom(id, projected);
  if (gone) {
    return (
      <DeadEnd
        title={room ? t`You are no longer in this room` : t`You are not in this room`}
        action={<ButtonLink look="primary" href="/join">{t`Join with a code`}</ButtonLink>}
      >
        {room
          ? t`An organiser has removed you, or the room has been deleted.`
          : t`Only its members can see a room. Ask its organiser for the code, unless it has been deleted.`}
      </DeadEnd>
    );
  }
  if (room) {
    return children(room, lost && <Notice tone="danger">{t`Connection lost. Reconnecting…`}</Notice>);
  }
  if (lost) {
    return (
      <DeadEnd title={t`The server cannot be reached`}>{t`Check your connection. This page keeps trying.`}</DeadEnd>
    );
  }
  return (
    <Page title={t`Room`}>
      <Loading>{t`Finding your room…`}</Loading>
    </Page>
  );
}
