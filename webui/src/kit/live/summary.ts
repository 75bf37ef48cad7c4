import { type Game, hasCompany, type Whereabouts } from "./game";

function clockOf(seconds: number) {
  if (seconds === 0) return t`No clock`;
  if (seconds % 3600 === 0) return plural(seconds / 3600, { one: "# hour a turn", other: "# hours a turn" });
  if (seconds % 60 === 0) return plural(seconds / 60, { one: "# minute a turn", other: "# minutes a turn" });
  return plural(seconds, { one: "# second a turn", other: "# seconds a turn" });
}

/** What a table was set up with, in a line. */
export function summaryOf(game: Pick<Game, "status" | "summary" | "turnSeconds"> & { seats: Whereabouts[] }) {
  // The clock does not run for those on one device, alone or with bots.
  const timed = game.status === "WAITING" || hasCompany(game);
  return [...game.summary, clockOf(timed ? game.turnSeconds : 0)].join(" · ");
}

export const riggedWarning = () =>
  t`This table is rigged: the host chose the deals. It counts in no statistics or ratings.`;
