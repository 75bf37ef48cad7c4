import { useEffect, useEffectEvent, useState } from "react";
import { codeOf, unanswered } from "../../api/errors";
import { useLive } from "../../kit/live/live";
import type { Venue } from "../../kit/live/venue";
import { sitDown } from "../../kit/setup/seating";
import { ledTo, useRoomInBrief, useUsher, visited } from "./Usher";

const sitAgainAfter = 2_000;
/** How long a finished game may take over its last moves and its scores. */
const lastMovesLast = 10_000;

/** Takes the seat that a tournament keeps, and tries until the server has answered. */
function useKeptSeat(kept: boolean) {
  const { latest, lost } = useLive();
  const sit = useEffectEvent(() => sitDown(latest));
  const [tries, setTries] = useState(0);
  const due = kept && !lost && latest.status === "WAITING" && latest.mySeat === null;
  useEffect(() => {
    if (!due) return;
    const again = (error: unknown) => (unanswered(error) || codeOf(error) === "RATE_LIMITED") && setTries(tries + 1);
    const timer = setTimeout(() => sit().catch(again), tries && sitAgainAfter);
    return () => clearTimeout(timer);
  }, [due, tries]);
}

/** Keeps a room's table in step with its room: what the viewer may do, and where they are due. */
export function AtTable({ roomId, report }: { roomId: string; report: (venue: Venue | null) => void }) {
  const { latest, behind, catchUp } = useLive();
  const { id, reserved } = latest;
  const room = useRoomInBrief(roomId);
  const over = latest.status === "FINISHED";
  const [attended] = useState(!over);
  const expected = room === undefined ? ledTo.has(id) : reserved && room?.myTable?.id === id;

  useEffect(() => {
    visited.add(id);
  }, [id]);
  useUsher(room?.myTable, reserved);
  useKeptSeat(expected);

  useEffect(() => {
    if (room !== undefined) report(room && { ...room, mayChat: room.chat && !room.me.muted, expected, attended });
  }, [room, expected, attended, report]);

  const dawdling = reserved && over && behind;
  useEffect(() => {
    if (!dawdling) return;
    const timer = setTimeout(catchUp, lastMovesLast);
    return () => clearTimeout(timer);
  }, [dawdling, catchUp]);

  return null;
}
