import { Plus, X } from "lucide-react";
import { useMemo, useState } from "react";
import { useQuery } from "urql";
import { Link } from "wouter";
import { send } from "../../api/client";
import { graphql } from "../../api/graphql";
import { useAction } from "../../api/useAction";
import { useKinds } from "../../kit/setup/kinds";
import { setupPath } from "../../kit/setup/setup";
import { Button, ButtonLink, IconButton } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { Failure } from "../../kit/ui/Failure";
import { Notice } from "../../kit/ui/Notice";
import { cardCount } from "../../kit/ui/words";
import { Panel, useFew } from "./Panel";
import type { Room } from "./room";

const DecksOfRoom = graphql(`query DecksOfRoom($id: ID!) { room(id: $id) { decks { id deck { title cardCount } } } }`);
const DecksToList = graphql(`query DecksToList { decks { id origin deck { title cardCount } } }`);
const ListRoomDeck = graphql(`
  mutation ListRoomDeck($roomId: ID!, $deckId: ID!, $listed: Boolean!) {
    listRoomDeck(roomId: $roomId, deckId: $deckId, listed: $listed) { id }
  }
`);

function DeckName({ id, deck }: { id: string; deck: { title: string; cardCount: number } }) {
  return (
    <Link href={`/d/${encodeURIComponent(id)}`}>
      <b>{deck.title}</b> <small className="soft">{cardCount(deck.cardCount)}</small>
    </Link>
  );
}

function AddDeck({ room, onAdded }: { room: Room; onAdded: () => void }) {
  const [{ data, error }, askAgain] = useQuery({ query: DecksToList });
  const { run, problem } = useAction();
  const others = data?.decks.filter(({ id }) => !room.deckIds.includes(id)) ?? [];
  const mine = ({ origin }: (typeof others)[number]) => Number(origin === "MINE");
  const add = (deckId: string) =>
    run(() => send(ListRoomDeck, { roomId: room.id, deckId, listed: true }).then(onAdded));
  return (
    <>
      <Failure error={error} onRetry={askAgain} />
      <Notice tone="danger">{problem}</Notice>
      <ul className="plain-list room-list">
        {others
          .sort((a, b) => mine(b) - mine(a))
          .map((offer) => (
            <li key={offer.id}>
              <DeckName {...offer} />
              <Button aria-label={t`Add ${offer.deck.title}`} onClick={() => add(offer.id)}>{t`Add`}</Button>
            </li>
          ))}
      </ul>
      <ButtonLink href="/decks">{t`Make a deck of your own`}</ButtonLink>
    </>
  );
}

export function RoomDecks({ room }: { room: Room }) {
  const { id, me, deckIds } = room;
  const listed = deckIds.join();
  // Asked again when the list changes.
  const context = useMemo(() => ({ listed }), [listed]);
  const [{ data, error }, askAgain] = useQuery({ query: DecksOfRoom, variables: { id }, context, pause: !listed });
  const [shown, more] = useFew(data?.room?.decks.filter((deck) => deckIds.includes(deck.id)) ?? [], 5);
  const game = useKinds().kinds?.find(({ needsDeck }) => needsDeck);
  const [adding, setAdding] = useState(false);
  const { run, problem } = useAction();
  const takeOut = (deckId: string) => run(() => send(ListRoomDeck, { roomId: id, deckId, listed: false }));
  const add = (
    <Button aria-haspopup="dialog" onClick={() => setAdding(true)}>
      <Plus /> {t`Add a deck`}
    </Button>
  );
  return (
    <Panel title={t`Decks`} aside={me.organiser && add}>
      <Failure error={error} onRetry={askAgain} />
      {!listed && <p className="soft">{t`Decks that an organiser adds here are offered at the room’s tables.`}</p>}
      {shown.length > 0 && (
        <ul className="plain-list room-list">
          {shown.map((offer) => (
            <li key={offer.id}>
              <DeckName {...offer} />
              {me.plays && game && (
                <ButtonLink
                  href={`${setupPath(game.kind)}?room=${id}&deck=${encodeURIComponent(offer.id)}`}
                >{t`Play`}</ButtonLink>
              )}
              {me.organiser && (
                <IconButton label={t`Take ${offer.deck.title} out of the room`} onClick={() => takeOut(offer.id)}>
                  <X />
                </IconButton>
              )}
            </li>
          ))}
        </ul>
      )}
      {more}
      <Notice tone="danger">{problem}</Notice>
      {adding && (
        <Dialog title={t`Add a deck to the room`} onClose={() => setAdding(false)}>
          <AddDeck room={room} onAdded={() => setAdding(false)} />
        </Dialog>
      )}
    </Panel>
  );
}
