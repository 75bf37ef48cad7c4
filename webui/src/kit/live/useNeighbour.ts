import { useEffect, useState } from "react";
import { graphql, type ResultOf } from "../../api/graphql";
import { stayConnected } from "../../api/socket";
import type { Game } from "./game";
import type { Playback } from "./playback";
import { gameSoFar, rereadChat } from "./soFar";
import { isTalk, redacts, TalkFields } from "./talk";

const NeighbourUpdated = graphql(
  `subscription NeighbourUpdated($id: ID!, $after: Int) {
    gameUpdated(id: $id, after: $after) {
      game { id status revision host mySeat myDeparture newRules replacedBy seats { name speaker } }
      events { ...TalkFields }
    }
  }`,
  [TalkFields],
);

export type Neighbour = ResultOf<typeof NeighbourUpdated>["gameUpdated"]["game"];

/**
 * Between two games the players are spread over two tables: the finished one and its rematch's waiting room.
 * This follows the other of the two, and adds what is said there to this one's talk.
 */
export function useNeighbour(game: Game | undefined, playback: Playback): Neighbour | null {
  const earlier = game?.status === "WAITING";
  const id = earlier ? game.previousId : game?.rematchId;
  const [neighbour, setNeighbour] = useState<Neighbour | null>(null);

  useEffect(() => {
    if (!id) return;
    let heard: number | undefined;
    const stop = stayConnected({
      async open(subscribe) {
        const soFar = await gameSoFar(id);
        if (typeof soFar === "string") return stop();
        playback.keepTalk(soFar, id);
        let missed = soFar.messages.filter(({ revision }) => revision > (heard ?? 0));
        subscribe(NeighbourUpdated, { id, after: soFar.revision }, ({ gameUpdated: { game, events } }) => {
          // Once a rematch is under way, its talk is its own.
          if (earlier || game.status === "WAITING") {
            playback.overhear(missed, earlier && heard === undefined, id);
            playback.overhear(events.filter(isTalk), false, id);
          }
          if (redacts(events)) rereadChat(id, playback, id);
          missed = [];
          heard = game.revision;
          setNeighbour(game);
        });
      },
      onLost: () => setNeighbour(null),
    });
    return stop;
  }, [id, earlier, playback]);

  return neighbour?.id === id ? neighbour : null;
}
