import { useEffect, useEffectEvent, useState } from "react";
import { useLocation } from "wouter";
import { graphql, type ResultOf } from "../../api/graphql";
import { useGuest } from "../../api/guest";
import { stayConnected } from "../../api/socket";
import { isInRoom } from "./isInRoom";

const RoomInBrief = graphql(`
  subscription RoomInBrief($id: ID!) {
    roomUpdated(id: $id, part: OWN) { id name chat me { plays muted } myTable { id reserved } }
  }
`);

type Brief = ResultOf<typeof RoomInBrief>["roomUpdated"];

/** The little of a room that other screens need, which also counts the player as here. Null once they are not in it. */
export function useRoomInBrief(id: string) {
  const token = useGuest()?.token;
  const [room, setRoom] = useState<Brief | null>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a socket is one guest's, so a new token needs a new one
  useEffect(() => {
    const stop = stayConnected({
      async open(subscribe) {
        if (await isInRoom(id)) return subscribe(RoomInBrief, { id }, (data) => setRoom(data.roomUpdated));
        stop();
        setRoom(null);
      },
      onLost() {},
    });
    return stop;
  }, [id, token]);
  return room;
}

/** The tables that this page has been at. A player is led to each once, so that Back is no trap. */
export const visited = new Set<string>();

/** Those that it was led to, whose seat can be taken before the room is heard from again. */
export const ledTo = new Set<string>();

/** Leads the player to their table of a tournament. */
export function useUsher(table: Brief["myTable"] | undefined, replace = false) {
  const [, navigate] = useLocation();
  const lead = useEffectEvent((id: string) => navigate(`/g/${id}`, { replace }));
  const due = table?.reserved ? table.id : null;
  useEffect(() => {
    if (!due || visited.has(due)) return;
    visited.add(due);
    ledTo.add(due);
    lead(due);
  }, [due]);
}

/** Does so from a page that is not the room's. */
export function Usher({ roomId }: { roomId: string }) {
  useUsher(useRoomInBrief(roomId)?.myTable);
  return null;
}
