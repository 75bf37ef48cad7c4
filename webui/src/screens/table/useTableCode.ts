import { use, useEffect, useState } from "react";
import { inTime } from "../../api/lazyLoad";
import { type GameHome, Games, ofKind } from "../../kit/games";
import type { Game } from "../../kit/live/game";

export async function loadTable(home: GameHome) {
  const [{ Table }, part] = await inTime(Promise.all([import("./Table"), home.table()]));
  return { Table, part };
}

/** Loads the table ahead of the deal, which is shown as it happens. An invitation's visitor does not need it yet. */
export function useTableCode(game?: Pick<Game, "kind" | "status" | "mySeat">) {
  const games = use(Games);
  const home = game && (game.status !== "WAITING" || game.mySeat !== null) && ofKind(games, game.kind);
  const [code, setCode] = useState<Awaited<ReturnType<typeof loadTable>>>();
  const [failure, setFailure] = useState<unknown>();
  useEffect(() => {
    if (home) loadTable(home).then(setCode, setFailure);
  }, [home]);
  if (failure) throw failure;
  return code;
}
