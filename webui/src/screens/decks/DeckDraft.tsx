import { useState } from "react";
import { send } from "../../api/client";
import { graphql } from "../../api/graphql";
import { once } from "../../api/once";
import { passphrase, useServer } from "../../api/server";
import { useAction } from "../../api/useAction";
import { CardGallery } from "../../games/trumps/deck/CardGallery";
import { CategoryTable } from "../../games/trumps/deck/CategoryTable";
import type { Deck } from "../../games/trumps/deck/deck";
import { Button } from "../../kit/ui/Button";
import { Field } from "../../kit/ui/fields";
import { Notice } from "../../kit/ui/Notice";
import { PassphraseField } from "../setup/PassphraseField";
import type { DeckSource } from "./useDeckReading";

const SaveDeck = graphql(`
  mutation SaveDeck($source: DeckSource!, $passphrase: String, $key: String) {
    saveDeck(source: $source, passphrase: $passphrase, key: $key) { id }
  }
`);

/** The deck with the maker's switches in place of what its file says. */
function switched(deck: Deck, switches: Map<string, boolean>): Deck {
  const categories = deck.categories.map((c) => ({ ...c, lowerWins: switches.get(c.name) ?? c.lowerWins }));
  const turned = (i: number) => categories[i]?.lowerWins !== deck.categories[i]?.lowerWins;
  const cards = deck.cards.map((card) => ({
    ...card,
    strengths: card.strengths.map((s, i) => (turned(i) ? 1 - s : s)),
  }));
  return { ...deck, categories, cards };
}

type Props = { source: DeckSource; deck?: Deck | null; stale: boolean; onKept: (id: string) => void };

/** A deck before it is kept. Its name and switches outlast a slip in the text, while there is no deck to show. */
export function DeckDraft({ source, deck, stale, onKept }: Props) {
  const [name, setName] = useState<string | null>(null);
  const [switches, setSwitches] = useState(new Map<string, boolean>());
  const server = useServer();
  const { run, busy, problem } = useAction();
  if (!deck) return null;

  const draft = switched(deck, switches);
  const keep = () =>
    run(async () => {
      const lowerWins = draft.categories.filter((c) => c.lowerWins).map((c) => c.name);
      const named = { ...source, name: name?.trim() || null, lowerWins };
      const { saveDeck } = await once("deck", named, (key) =>
        send(SaveDeck, { source: named, passphrase: passphrase.get(), key }),
      );
      onKept(saveDeck.id);
    });

  return (
    <>
      <div className="deck-naming">
        <Field
          label={t`Deck name`}
          maxLength={100}
          value={name ?? deck.name}
          onChange={(e) => setName(e.target.value)}
        />
        {server?.needsPassphrase && <PassphraseField label={t`Server passphrase`} autoFocus={false} />}
      </div>
      <CategoryTable deck={draft} onLowerWins={(category, on) => setSwitches(new Map(switches).set(category, on))} />
      <CardGallery deck={draft} />
      <div className="deck-keep">
        <Notice tone="danger">{problem}</Notice>
        <Button look="primary" disabled={stale} aria-busy={busy} onClick={keep}>
          {t`Keep this deck`}
        </Button>
      </div>
    </>
  );
}
