import { use, useEffect, useState, useSyncExternalStore } from "react";
import { type Face, graphql } from "../../api/graphql";
import { type Guest, useGuest } from "../../api/guest";
import { inTime } from "../../api/lazyLoad";
import { stayConnected } from "../../api/socket";
import { witnessCommitment } from "../../api/witness";
import { Games, ofKind } from "../../kit/games";
import { assembler } from "../../kit/live/assemble";
import type { Game } from "../../kit/live/game";
import { Playback } from "../../kit/live/playback";
import { gameSoFar, type Missing, rereadChat } from "../../kit/live/soFar";
import { redacts } from "../../kit/live/talk";
import type { Venue } from "../../kit/live/venue";
import { justSeated } from "../../kit/setup/seating";

const SeatsConnected = graphql(`subscription SeatsConnected($id: ID!) { seatsConnected(gameId: $id) }`);
const SeatsAbsent = graphql(`subscription SeatsAbsent($id: ID!) { seatsAbsent(gameId: $id) }`);
const Spectators = graphql(`subscription Spectators($id: ID!) { spectators(gameId: $id) }`);

type Connection = "connecting" | "live" | "lost" | Missing;

/** How many changes back the log reaches when a page opens or reconnects. */
const logReach = 150;

/** What was missed goes straight to the log, unless it is the start of a game that this player is waiting for. */
function startingPoint(id: string, revision: number, seen: Game | undefined) {
  if (justSeated.has(id)) return { after: 0, animate: true };
  // A server that has less than was seen must hear of it, to answer that the game was rewound.
  const after = Math.max(seen?.revision ?? 0, revision - logReach);
  return { after, animate: seen?.status === "WAITING" && after === seen.revision };
}

/**
 * Follows one game as this tab's guest, or else as one who shares the device, and then without who is present.
 * Only while the connection is live is the table known to be current.
 */
export function useLiveGame(id: string, { guest, face }: { guest?: Guest; face?: Face }) {
  const tabGuest = useGuest();
  const token = (guest ?? tabGuest)?.token;
  const [playback] = useState(() => new Playback());
  const games = use(Games);
  const [soFar, setSoFar] = useState<Pick<Game, "kind" | "status" | "mySeat">>();
  const [venue, setVenue] = useState<Venue | null>(null);
  const [failure, setFailure] = useState<unknown>();
  if (failure) throw failure;
  const [connection, setConnection] = useState<Connection>("connecting");
  const [connected, setConnected] = useState<number[] | null>(null);
  const [absent, setAbsent] = useState<number[]>([]);
  const [spectators, setSpectators] = useState(0);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a socket is one guest's, so a new token needs a new one
  useEffect(() => {
    const stop = stayConnected({
      guest,
      async open(subscribe) {
        // This also replaces a guest whom the server does not know, which a socket could not.
        const game = await gameSoFar(id);
        if (typeof game === "string") {
          stop();
          return setConnection(game);
        }
        // These open the socket, and the game's own code arrives during its handshake.
        if (!guest) {
          subscribe(SeatsConnected, { id }, (data) => setConnected(data.seatsConnected));
          subscribe(SeatsAbsent, { id }, (data) => setAbsent(data.seatsAbsent));
          subscribe(Spectators, { id }, (data) => setSpectators(data.spectators));
        }
        setSoFar(game);
        // What the room itself has told since is more.
        setVenue((told) => game.room && { ...told, ...game.room });
        const feed = await inTime(ofKind(games, game.kind).feed()).catch(setFailure);
        if (!feed) return;
        let { after, animate } = startingPoint(id, game.revision, playback.get()?.latest);
        playback.resumeAfter(after);
        playback.keepTalk(game);
        const heard = playback.get()?.latest.revision ?? 0;
        const olderChat = game.messages.filter(({ revision }) => revision > heard && revision <= after);
        const assemble = assembler(feed);
        subscribe(feed.updates, { id, after, face }, ({ gameUpdated }) => {
          const update = assemble(gameUpdated);
          const { status, commitment } = update.game;
          if (status === "WAITING" || status === "PLAYING") witnessCommitment(id, commitment);
          justSeated.delete(id);
          playback.receive({ ...update, events: [...olderChat.splice(0), ...update.events] }, feed.pacing, animate);
          if (update.game.revision > game.revision && redacts(update.events)) rereadChat(id, playback);
          animate = true;
          setConnection("live");
        });
      },
      onLost() {
        setConnection("lost");
        setConnected(null);
        setAbsent([]);
        setSpectators(0);
      },
    });
    return stop;
  }, [id, token, face, playback, games]);

  const showing = useSyncExternalStore(playback.subscribe, playback.get);
  return {
    showing,
    known: showing?.latest ?? soFar,
    playback,
    connection,
    connected,
    absent,
    spectators,
    venue,
    setVenue,
  };
}
