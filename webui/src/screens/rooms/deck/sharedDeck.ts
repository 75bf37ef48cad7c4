import { useEffect, useState } from "react";
import { graphql, type ResultOf } from "../../../api/graphql";
import { useGuest } from "../../../api/guest";
import { stayConnected } from "../../../api/socket";

const SharedDeckUpdated = graphql(`
  subscription SharedDeckUpdated($id: ID!) {
    roomUpdated(id: $id, part: SHARED_DECK) {
      sharedDeck {
        id name
        categories { name title lowerWins prefix suffix }
        offers { id maker mine approved card { name title text picture values labels strengths } }
      }
    }
  }
`);

export type SharedDeck = NonNullable<ResultOf<typeof SharedDeckUpdated>["roomUpdated"]["sharedDeck"]>;
export type Offer = SharedDeck["offers"][number];

/** It is undefined until the server has told, and null while the room is making no deck. */
export function useSharedDeck(roomId: string) {
  const token = useGuest()?.token;
  const [deck, setDeck] = useState<SharedDeck | null>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a socket is one guest's, so a new token needs a new one
  useEffect(
    () =>
      stayConnected({
        open: (subscribe) =>
          subscribe(SharedDeckUpdated, { id: roomId }, ({ roomUpdated }) => setDeck(roomUpdated.sharedDeck)),
        // The room's own connection says so.
        onLost: () => {},
      }),
    [roomId, token],
  );
  return deck;
}
