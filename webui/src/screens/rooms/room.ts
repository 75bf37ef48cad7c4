import { i18n } from "@lingui/core";
import { useEffect, useState } from "react";
import { useGuest } from "../../api/guest";
import { stayConnected } from "../../api/socket";
import { assembleRoom, type Member, type Room, RoomUpdated, type Tournament } from "./feed";
import { isInRoom } from "./isInRoom";

export type { Member, Room, RoomTable, Standing, Tournament } from "./feed";

/** The first update comes before the server has noted that the viewer is here. */
function withMeHere(room: Room): Room {
  const mark = (member: Member) => (member.id === room.me.id ? { ...member, here: true } : member);
  return { ...room, members: room.members.map(mark), organisers: room.organisers.map(mark) };
}

/** Follows a room. It is gone once the player is not in it, and while the connection is lost it may be out of date. */
export function useRoom(id: string, projected = false) {
  const token = useGuest()?.token;
  const [state, setState] = useState<{ room?: Room; lost?: boolean; gone?: boolean }>({});

  // biome-ignore lint/correctness/useExhaustiveDependencies: a socket is one guest's, so a new token needs a new one
  useEffect(() => {
    let stopped = false;
    const stop = stayConnected({
      async open(subscribe) {
        if (await isInRoom(id)) {
          let room: Room | undefined;
          return subscribe(RoomUpdated, { id, projected }, ({ roomUpdated }) => {
            room = assembleRoom(room, roomUpdated);
            setState({ room: withMeHere(room) });
          });
        }
        stop();
        if (!stopped) setState(({ room }) => ({ room, gone: true }));
      },
      onLost: () => setState(({ room }) => ({ room, lost: true })),
    });
    return () => {
      stopped = true;
      stop();
    };
  }, [id, projected, token]);

  return state;
}

/** The tournament, while it has a round to come or to end. */
export const running = ({ tournament }: Room) => (tournament?.finished === false ? tournament : null);

export const isFinal = ({ final, round, rounds }: Tournament) => final && round === rounds;

/** Everyone who is in the room, organisers first. */
export const peopleOf = (room: Room) => [...room.organisers, ...room.members.filter(({ organiser }) => !organiser)];

export const byName = (a: Member, b: Member) => a.name.localeCompare(b.name, i18n.locale, { numeric: true });

export const joinPath = ({ code }: Room) => `/join#${code}`;

export function attendanceOf({ members }: Room) {
  const here = members.filter((member) => member.here).length;
  return plural(members.length, {
    0: "Nobody has joined yet",
    one: `${here} of # player here`,
    other: `${here} of # players here`,
  });
}

const newsLasts = 12 * 3600_000;

/** A tournament heads the page until it is old news: until another game has ended since, or half a day has passed. */
export function isNews({ tournament, recentGames: [latest] }: Room) {
  if (!tournament?.finished || !latest) return true;
  return (
    tournament.progress.some(({ id }) => id === latest.id) && Date.now() - Date.parse(latest.finishedAt) < newsLasts
  );
}
