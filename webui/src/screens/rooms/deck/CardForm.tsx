import { i18n } from "@lingui/core";
import { ImagePlus } from "lucide-react";
import { type SubmitEvent, useMemo, useState } from "react";
import { send } from "../../../api/client";
import { graphql } from "../../../api/graphql";
import { useGuest } from "../../../api/guest";
import { once } from "../../../api/once";
import { stored, useStored } from "../../../api/stored";
import { useAction } from "../../../api/useAction";
import { pictureUrl } from "../../../games/trumps/deck/pictures";
import { sendPicture } from "../../../games/trumps/deck/sendPicture";
import { Button } from "../../../kit/ui/Button";
import { Field, FileButton } from "../../../kit/ui/fields";
import { Loading, Notice } from "../../../kit/ui/Notice";
import type { Offer, SharedDeck } from "./sharedDeck";
import { typedNumber } from "./typedNumber";

const OfferCard = graphql(`
  mutation OfferCard($roomId: ID!, $deckId: ID!, $card: NewCard!, $replaces: ID, $key: String) {
    offerCard(roomId: $roomId, deckId: $deckId, card: $card, replaces: $replaces, key: $key) { id }
  }
`);

type Draft = { name: string; text: string; picture: string | null; values: string[] };

const inFull = { useGrouping: false, maximumSignificantDigits: 21 };

const draftOf = (card?: Offer["card"]): Draft => ({
  name: card?.name ?? "",
  text: card?.text ?? "",
  picture: card?.picture ?? null,
  values: card?.values.map((value) => (value === null ? "" : i18n.number(value, inFull))) ?? [],
});

function valueIn(category: string, typed = "") {
  if (!typed.trim()) return null;
  const value = typedNumber(typed, i18n.locale);
  if (Number.isNaN(value))
    throw new Error(t`${category}: “${typed}” is not a number. Write it in digits, with no unit.`);
  return value;
}

type Props = { roomId: string; deck: SharedDeck; organiser: boolean; editing?: Offer; onSent?: () => void };

/** Makes a card, or changes one. What was typed outlasts a reload, which a phone's camera can cause. */
export function CardForm({ roomId, deck, organiser, editing, onSent }: Props) {
  const name = `card:${useGuest()?.key}:${editing?.id ?? deck.id}`;
  const kept = useMemo(() => stored<Draft | null>(name, null, "sessionStorage"), [name]);
  const draft = useStored(kept) ?? draftOf(editing?.card);
  const change = (to: Partial<Draft>) => kept.set({ ...(kept.get() ?? draft), ...to });
  const [sent, setSent] = useState<string>();
  const sending = useAction();
  const upload = useAction();

  const addPicture = (file: File) => upload.run(async () => change({ picture: await sendPicture(file, roomId) }));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    sending.run(async () => {
      const values = deck.categories.map(({ name }, i) => valueIn(name, draft.values[i]));
      const offer = { roomId, deckId: deck.id, card: { ...draft, values }, replaces: editing?.id };
      await once("card", offer, (key) => send(OfferCard, { ...offer, key }));
      kept.set(null);
      setSent(draft.name);
      onSent?.();
    });
  }

  return (
    <form
      className="stack"
      onSubmit={submit}
      onPaste={({ clipboardData: { files } }) => files[0] && addPicture(files[0])}
    >
      <Field
        label={t`Name of the card`}
        required
        maxLength={100}
        autoComplete="off"
        value={draft.name}
        onChange={(event) => change({ name: event.target.value })}
      />
      <div className="shared-values">
        {deck.categories.map(({ name, prefix, suffix, lowerWins }, i) => (
          <Field
            key={name}
            label={prefix || suffix ? `${name} (${prefix}${suffix})` : name}
            hint={lowerWins && t`Lowest wins`}
            inputMode="decimal"
            autoComplete="off"
            value={draft.values[i] ?? ""}
            onChange={({ target }) =>
              change({ values: deck.categories.map((_, at) => (at === i ? target.value : (draft.values[at] ?? ""))) })
            }
          />
        ))}
      </div>
      <Field
        label={t`A line about it`}
        hint={t`This, the picture and any number can be left out.`}
        maxLength={200}
        autoComplete="off"
        value={draft.text}
        onChange={(event) => change({ text: event.target.value })}
      />
      <div className="row buttons">
        {draft.picture && <img className="shared-picture" src={pictureUrl(draft.picture)} alt={draft.name} />}
        <FileButton accept="image/*" onFile={addPicture}>
          <ImagePlus /> {draft.picture ? t`Change the picture` : t`Add a picture`}
        </FileButton>
        {draft.picture && <Button look="quiet" onClick={() => change({ picture: null })}>{t`No picture`}</Button>}
      </div>
      {upload.busy && <Loading>{t`Sending the picture…`}</Loading>}
      <Notice tone="danger">{upload.problem ?? sending.problem}</Notice>
      <Button type="submit" look="primary" aria-busy={sending.busy} disabled={upload.busy}>
        {editing ? t`Save the card` : organiser ? t`Add the card` : t`Hand the card in`}
      </Button>
      <div role="status">
        <Notice tone="good">
          {sent && !draft.name && (organiser ? t`${sent} is in the deck.` : t`${sent} is waiting to be approved.`)}
        </Notice>
      </div>
    </form>
  );
}
