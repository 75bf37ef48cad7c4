import { useState } from "react";
import { useQuery } from "urql";
import { useLocation } from "wouter";
import { ask, senderOf } from "../../api/client";
import { explain } from "../../api/errors";
import { graphql, type ResultOf } from "../../api/graphql";
import { once } from "../../api/once";
import { useHoldUpgrade } from "../../api/upgrade";
import { useAction } from "../../api/useAction";
import { ofKind } from "../../kit/games";
import { useLive } from "../../kit/live/live";
import { type Kind, useKinds } from "../../kit/setup/kinds";
import { RulesForm } from "../../kit/setup/RulesForm";
import { rulesOf } from "../../kit/setup/rules";
import { justSeated, sitAgain } from "../../kit/setup/seating";
import { newGameOf, rememberSetup } from "../../kit/setup/setup";
import { usePreview } from "../../kit/setup/usePreview";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { Switch } from "../../kit/ui/fields";
import { Loading, Notice } from "../../kit/ui/Notice";
import { DeckPicker } from "../decks/DeckPicker";

const RulesNow = graphql(`
  query RulesNow($id: ID!) { game(id: $id) { id options turnSeconds seatCount seats { level } awaited { level } } }
`);
const FirstDeck = graphql("query FirstDeck { decks { id } }");
const RematchUnder = graphql(`
  mutation RematchUnder($id: ID!, $rules: NewGame!) { rematch(gameId: $id, rules: $rules) { id commitment status } }
`);

type FormProps = { told: Kind; table: NonNullable<ResultOf<typeof RulesNow>["game"]>; onDone: () => void };

function Offer({ told, table, onDone }: FormProps) {
  const { game, sharing, venue } = useLive();
  const [, navigate] = useLocation();
  const { run, busy, problem } = useAction();
  useHoldUpgrade();
  const [otherDeck, setOtherDeck] = useState(false);
  const [setup, setSetup] = useState(() => rulesOf(told, { ...table, seats: table.seatCount }));
  const { refusal } = usePreview(newGameOf(told.kind, setup));
  const people = [...table.seats, ...table.awaited].filter(({ level }) => !level).length;

  async function offer() {
    // To a rematch, no deck means the table's own, where to the picker it means the first on offer.
    const deckId = otherDeck ? (setup.deckId ?? (await ask(FirstDeck, {})).decks[0]?.id) : null;
    const rules = newGameOf(told.kind, { ...setup, deckId });
    const send = senderOf(sharing?.sharers.find(({ seat }) => seat === game.host)?.guest);
    const next = await once("rematch", [table.id, rules], async (key) => {
      const { rematch } = await send(RematchUnder, { id: table.id, rules: { ...rules, key } });
      if (rematch.status === "WAITING") await sitAgain(rematch, game.id);
      return rematch;
    });
    if (!venue) rememberSetup(told.kind, Object.fromEntries(told.options.map(({ name }) => [name, setup[name]])));
    // The page of a table that was replaced leads on by itself.
    if (game.status === "WAITING") return onDone();
    justSeated.add(next.id);
    navigate(`/g/${next.id}`);
  }

  return (
    <>
      <RulesForm told={{ ...told, minSeats: Math.max(told.minSeats, people) }} value={setup} onChange={setSetup}>
        {told.needsDeck && <Switch label={t`Use another deck`} checked={otherDeck} onChange={setOtherDeck} />}
        {otherDeck && (
          <DeckPicker value={setup.deckId} seats={setup.seats} onChange={(deckId) => setSetup({ ...setup, deckId })} />
        )}
      </RulesForm>
      <p className="soft">{t`The others see the new rules before they sit down, and the tally goes on.`}</p>
      <div className="dialog-foot stack">
        <Notice tone="danger">{refusal ?? problem}</Notice>
        <Button look="primary" aria-busy={busy} disabled={Boolean(refusal)} onClick={() => run(offer)}>
          {t`Offer these rules`}
        </Button>
      </div>
    </>
  );
}

/** The rules of a rematch, starting from those of the one that waits, or else of the game just played. */
export function RematchRules({ onClose }: { onClose: () => void }) {
  const { game, neighbour } = useLive();
  const [id] = useState(neighbour?.status === "WAITING" ? neighbour.id : game.id);
  const { kinds, error: kindsError } = useKinds();
  const [{ data, error = kindsError }] = useQuery({ query: RulesNow, variables: { id } });
  return (
    <Dialog title={t`Rules for the rematch`} onClose={onClose}>
      {kinds && data?.game ? (
        <Offer told={ofKind(kinds, game.kind)} table={data.game} onDone={onClose} />
      ) : error ? (
        <Notice tone="danger">{explain(error)}</Notice>
      ) : (
        <Loading />
      )}
    </Dialog>
  );
}
