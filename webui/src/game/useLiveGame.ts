import { useEffect, useState, useSyncExternalStore } from "react";
import { ask } from "../api/client";
import { graphql } from "../api/graphql";
import { useGuest } from "../api/guest";
import { stayConnected } from "../api/socket";
import { witnessCommitment } from "../api/witness";
import { justSeated } from "../setup/seating";
import { GameUpdated, type Update } from "./game";
import { kinds } from "./kinds";
import { Playback } from "./playback";

const GameRevision = graphql(`query GameRevision($id: ID!) { game(id: $id) { revision } }`);
const SeatsConnected = graphql(`subscription SeatsConnected($id: ID!) { seatsConnected(gameId: $id) }`);

export type Connection = "connecting" | "live" | "lost" | "no such game";

/** How many changes back the log reaches when a page opens. */
const logReach = 150;

/** Follows one game as this tab's guest. Only while the connection is live is the table known to be current. */
export function useLiveGame(id: string) {
  const token = useGuest()?.token;
  const [playback] = useState(() => new Playback((game) => kinds[game.kind].pacing));
  const [connection, setConnection] = useState<Connection>("connecting");
  const [connected, setConnected] = useState<number[] | null>(null);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a socket is one guest's, so a new token needs a new one
  useEffect(() => {
    let caughtUp = false;

    function receive(update: Update) {
      const { game } = update;
      if (game.status === "WAITING" || game.status === "PLAYING") witnessCommitment(id, game.commitment);
      // What was missed is not played back, unless it is the start of a game that this player is waiting for.
      const awaited = justSeated.delete(id) || playback.get()?.latest.status === "WAITING";
      playback.receive(update, caughtUp || awaited);
      caughtUp = true;
      setConnection("live");
    }

    const stop = stayConnected({
      async open(subscribe) {
        // This also replaces a guest whom the server does not know, which a socket could not.
        const { game } = await ask(GameRevision, { id });
        if (!game) {
          stop();
          return setConnection("no such game");
        }
        const after = Math.min(playback.get()?.latest.revision ?? Math.max(0, game.revision - logReach), game.revision);
        subscribe(GameUpdated, { id, after }, (data) => receive(data.gameUpdated));
        subscribe(SeatsConnected, { id }, (data) => setConnected(data.seatsConnected));
      },
      onLost() {
        caughtUp = false;
        setConnection("lost");
        setConnected(null);
      },
    });
    return stop;
  }, [id, token, playback]);

  return { showing: useSyncExternalStore(playback.subscribe, playback.get), playback, connection, connected };
}
