import { Plus, X } from "lucide-react";
import { type SubmitEvent, useState } from "react";
import { send } from "../../../api/client";
import { graphql } from "../../../api/graphql";
import { once } from "../../../api/once";
import { useAction } from "../../../api/useAction";
import { Button, IconButton } from "../../../kit/ui/Button";
import { Field, Switch } from "../../../kit/ui/fields";
import { Notice } from "../../../kit/ui/Notice";

const StartSharedDeck = graphql(`
  mutation StartSharedDeck($roomId: ID!, $name: String!, $categories: [NewCategory!]!, $key: String) {
    startSharedDeck(roomId: $roomId, name: $name, categories: $categories, key: $key) { id }
  }
`);

const blank = { name: "", suffix: "", lowerWins: false };
const mostCategories = 20;

/** The organiser names the deck, and says what its cards are compared by. */
export function StartForm({ roomId }: { roomId: string }) {
  const [name, setName] = useState("");
  const [rows, setRows] = useState([blank, blank, blank]);
  const { run, busy, problem } = useAction();
  const change = (at: number, to: Partial<typeof blank>) =>
    setRows(rows.map((row, i) => (i === at ? { ...row, ...to } : row)));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const plan = { roomId, name, categories: rows.filter((row) => row.name.trim()) };
    run(() => once("shared deck", plan, (key) => send(StartSharedDeck, { ...plan, key })));
  }

  return (
    <form className="panel stack shared-form" onSubmit={submit}>
      <p className="soft">
        {t`Choose what the cards are compared by. Everyone in the room can then make cards, and you approve each one.`}
      </p>
      <Field label={t`Name of the deck`} required value={name} onChange={(event) => setName(event.target.value)} />
      {rows.map((row, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row has no state of its own
        <fieldset key={i} className="shared-category" aria-label={t`Category ${i + 1}`}>
          <Field
            label={t`Category ${i + 1}`}
            required={i === 0}
            value={row.name}
            onChange={(event) => change(i, { name: event.target.value })}
          />
          <Field
            label={t({ message: "Unit", comment: "Of measurement, such as kg." })}
            autoCapitalize="off"
            value={row.suffix}
            onChange={(event) => change(i, { suffix: event.target.value })}
          />
          <IconButton
            label={t`Remove category ${i + 1}`}
            disabled={rows.length === 1}
            onClick={() => setRows(rows.filter((_, other) => other !== i))}
          >
            <X />
          </IconButton>
          <Switch label={t`Lowest wins`} checked={row.lowerWins} onChange={(lowerWins) => change(i, { lowerWins })} />
        </fieldset>
      ))}
      <Notice tone="danger">{problem}</Notice>
      <div className="row">
        <Button disabled={rows.length >= mostCategories} onClick={() => setRows([...rows, blank])}>
          <Plus /> {t`Add a category`}
        </Button>
        <Button type="submit" look="primary" aria-busy={busy}>{t`Start the deck`}</Button>
      </div>
    </form>
  );
}
