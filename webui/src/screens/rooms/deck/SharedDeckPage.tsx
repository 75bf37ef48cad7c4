import "./SharedDeckPage.css";
import type { ReactNode } from "react";
import { send } from "../../../api/client";
import { graphql } from "../../../api/graphql";
import { deckPath } from "../../../games/trumps/deck/deck";
import { usePictures } from "../../../games/trumps/deck/pictures";
import { Page } from "../../../kit/page/Page";
import { WayBack } from "../../../kit/page/WayBack";
import { ButtonLink } from "../../../kit/ui/Button";
import { Loading, Notice } from "../../../kit/ui/Notice";
import { AskFirst } from "../controls";
import { Panel } from "../Panel";
import { RoomGate } from "../RoomGate";
import type { Room } from "../room";
import { useUsher } from "../Usher";
import { CardForm } from "./CardForm";
import { Offers } from "./Offers";
import { StartForm } from "./StartForm";
import { type SharedDeck, useSharedDeck } from "./sharedDeck";

const EndSharedDeck = graphql(
  `mutation EndSharedDeck($roomId: ID!, $deckId: ID!) { endSharedDeck(roomId: $roomId, deckId: $deckId) { id } }`,
);

function Making({ room, deck }: { room: Room; deck: SharedDeck }) {
  usePictures(deck.offers.map(({ card }) => card));
  const { organiser } = room.me;
  const shared = { roomId: room.id, deck, organiser };
  const playable = room.deckIds.includes(deck.id);
  const waiting = deck.offers.filter(({ approved }) => !approved);
  const approved = deck.offers.filter(({ approved }) => approved);
  const form = (
    <div className="shared-form">
      <Panel title={t`Make a card`}>
        <CardForm {...shared} />
      </Panel>
    </div>
  );
  return (
    <>
      <div className="row buttons">
        {playable && <ButtonLink href={deckPath(deck.id)}>{t`Play, print or copy the deck`}</ButtonLink>}
        {organiser && (
          <AskFirst
            label={t`Finish the deck`}
            question={t`Finish ${deck.name}?`}
            yes={t({ message: "Finish it", context: "a deck" })}
            onYes={() => send(EndSharedDeck, { roomId: room.id, deckId: deck.id })}
          >
            {playable
              ? t`It stays among the room’s decks, and no more cards can be added. Cards that are waiting are thrown away.`
              : t`It has fewer than two approved cards, so all of it is thrown away.`}
          </AskFirst>
        )}
      </div>
      {!organiser && form}
      <Offers {...shared} title={t`Waiting to be approved (${waiting.length})`} offers={waiting} />
      <Offers {...shared} title={t`In the deck (${approved.length})`} offers={approved} />
      {organiser && form}
    </>
  );
}

function Inside({ room, connection }: { room: Room; connection: ReactNode }) {
  useUsher(room.myTable);
  const deck = useSharedDeck(room.id);
  const title = deck?.name ?? t`Make a deck together`;
  return (
    <Page title={title}>
      {connection}
      <header className="room-head">
        <WayBack room={room} />
        <h1>
          <bdi>{title}</bdi>
        </h1>
      </header>
      {deck === undefined && <Loading />}
      {deck && <Making key={deck.id} room={room} deck={deck} />}
      {deck === null && room.me.organiser && <StartForm roomId={room.id} />}
      <Notice>
        {deck === null && !room.me.organiser && t`The room is making no deck now. An organiser can start one.`}
      </Notice>
    </Page>
  );
}

/** A deck to which each member adds cards, and whose cards an organiser approves. */
export function SharedDeckPage({ id }: { id: string }) {
  return <RoomGate id={id}>{(room, connection) => <Inside room={room} connection={connection} />}</RoomGate>;
}
