import "../../../games/trumps/deck/CardGallery.css";
import { useState } from "react";
import { send } from "../../../api/client";
import { graphql } from "../../../api/graphql";
import { useAction } from "../../../api/useAction";
import { TrumpsCard } from "../../../games/trumps/deck/TrumpsCard";
import { Button } from "../../../kit/ui/Button";
import { Dialog } from "../../../kit/ui/Dialog";
import { Notice } from "../../../kit/ui/Notice";
import { AskFirst } from "../controls";
import { useFew } from "../Panel";
import { CardForm } from "./CardForm";
import type { Offer, SharedDeck } from "./sharedDeck";

const ApproveCard = graphql(
  `mutation ApproveCard($roomId: ID!, $cardId: ID!) { approveCard(roomId: $roomId, cardId: $cardId) { id } }`,
);
const WithdrawCard = graphql(
  `mutation WithdrawCard($roomId: ID!, $cardId: ID!) { withdrawCard(roomId: $roomId, cardId: $cardId) { id } }`,
);

type Props = { roomId: string; deck: SharedDeck; organiser: boolean };

function Offered({ offer, ...props }: Props & { offer: Offer }) {
  const { roomId, deck, organiser } = props;
  const [editing, setEditing] = useState(false);
  const { run, busy, problem } = useAction();
  const card = { roomId, cardId: offer.id };
  return (
    <li className="shared-offer">
      <TrumpsCard card={offer.card} categories={deck.categories} />
      <p className="soft">{offer.mine ? t`By you` : offer.maker && t`By ${offer.maker}`}</p>
      {(organiser || (offer.mine && !offer.approved)) && (
        <div className="row buttons">
          {organiser && !offer.approved && (
            <Button look="primary" aria-busy={busy} onClick={() => run(() => send(ApproveCard, card))}>
              {t`Approve`}
            </Button>
          )}
          <Button aria-haspopup="dialog" onClick={() => setEditing(true)}>{t`Change`}</Button>
          <AskFirst
            label={t`Remove`}
            look="quiet"
            question={t({ message: `Remove ${offer.card.name}?`, context: "a card" })}
            yes={t({ message: "Remove it", context: "a card" })}
            onYes={() => send(WithdrawCard, card)}
          >
            {t`The card is thrown away. Games that are being played keep it.`}
          </AskFirst>
        </div>
      )}
      <Notice tone="danger">{problem}</Notice>
      {editing && (
        <Dialog title={t`Change the card`} onClose={() => setEditing(false)}>
          <CardForm {...props} editing={offer} onSent={() => setEditing(false)} />
        </Dialog>
      )}
    </li>
  );
}

export function Offers({ title, offers, ...props }: Props & { title: string; offers: Offer[] }) {
  const [shown, more] = useFew(offers, 60);
  if (offers.length === 0) return null;
  return (
    <section className="stack" aria-label={title}>
      <h2>{title}</h2>
      <ul className="gallery plain-list">
        {shown.map((offer) => (
          <Offered key={offer.id} offer={offer} {...props} />
        ))}
      </ul>
      {more}
    </section>
  );
}
