import { count } from "../ui/words";
import { type Game, hasCompany, type Seat } from "./game";

function clockOf(seconds: number) {
  if (seconds === 0) return "No clock";
  if (seconds % 3600 === 0) return `${count(seconds / 3600, "hour")} a turn`;
  return `${seconds % 60 === 0 ? count(seconds / 60, "minute") : count(seconds, "second")} a turn`;
}

/** What a table was set up with, in a line. */
export function summaryOf(game: Pick<Game, "status" | "summary" | "turnSeconds"> & { seats: Pick<Seat, "level">[] }) {
  // The clock does not run for a person alone with bots.
  const timed = game.status === "WAITING" || hasCompany(game);
  return [...game.summary, clockOf(timed ? game.turnSeconds : 0)].join(" · ");
}

export const riggedWarning = "This table is rigged: the host chose the deals. It counts in no statistics or ratings.";
