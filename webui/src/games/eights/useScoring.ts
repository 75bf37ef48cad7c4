import { useEffect, useState } from "react";
import { stored } from "../../api/stored";
import { useTable } from "./game";

/** How many scorings this tab has shown at its last table, so that a reload drops none. */
const lastSeen = stored<{ gameId: string; rounds: number } | null>("scorings", null, "sessionStorage");

/** The scoring that the player has yet to see, and the way past it. */
export function useScoring() {
  const { game, moment, proceed } = useTable();
  const { scoredRounds } = game.board;
  const [rounds, setRounds] = useState(() => {
    const seen = lastSeen.get();
    return seen?.gameId === game.id ? Math.min(seen.rounds, scoredRounds.length) : scoredRounds.length;
  });
  useEffect(() => lastSeen.set({ gameId: game.id, rounds }), [game.id, rounds]);

  return {
    scored: scoredRounds.length > rounds ? scoredRounds.at(-1) : undefined,
    leaveScoring() {
      setRounds(scoredRounds.length);
      if (moment?.event.__typename === "RoundScored") proceed();
    },
  };
}
