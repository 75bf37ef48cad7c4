import { type ReactNode, useState } from "react";
import { ask, send } from "../../../api/client";
import { codeOf } from "../../../api/errors";
import { graphql } from "../../../api/graphql";
import { once } from "../../../api/once";
import { passphrase } from "../../../api/server";
import { useAction } from "../../../api/useAction";
import { Button } from "../../../kit/ui/Button";
import { Notice } from "../../../kit/ui/Notice";
import { type Draft, sourceOf } from "./draft";
import type { Uploads } from "./pictures";
import { propose } from "./reading";
import type { Editing } from "./useDraft";

const SaveDeck = graphql(`
  mutation SaveDeck($source: DeckSource!, $passphrase: String, $key: String) {
    saveDeck(source: $source, passphrase: $passphrase, key: $key) { id }
  }
`);
const ChangeDeck = graphql(`
  mutation ChangeDeck($id: ID!, $revision: Int!, $source: DeckSource!) {
    changeDeck(id: $id, revision: $revision, source: $source) { id }
  }
`);
const DeckGrid = graphql(`query DeckGrid($id: ID!) { deck(id: $id) { revision deck { name grid } } }`);

/** A saved deck as it is now. */
export async function draftOfDeck(id: string): Promise<Draft> {
  const { deck: saved } = await ask(DeckGrid, { id });
  if (!saved) throw new Error(t`this deck has been removed`);
  const { draft } = await propose({ ...saved.deck, decimalMark: "POINT", headerRow: 0, sideways: false });
  return { ...draft, layout: undefined, revision: saved.revision };
}

type Props = Editing & {
  deckId?: string;
  blank: boolean;
  uploads: Uploads;
  onKept: (id: string) => void;
  children: ReactNode;
};

/** Keeps a new deck, or saves one again, and asks what to do if that was changed elsewhere meanwhile. */
export function Saving({ draft, change, deckId, blank, uploads, onKept, children }: Props) {
  const { run, busy, problem } = useAction();
  const [conflict, setConflict] = useState<"changed" | "removed">();

  async function keep() {
    const source = sourceOf(draft);
    const { saveDeck } = await once("deck", source, (key) =>
      send(SaveDeck, { source, passphrase: passphrase.get(), key }),
    );
    onKept(saveDeck.id);
  }

  async function saveOver(id: string, revision = 0) {
    try {
      await send(ChangeDeck, { id, revision, source: sourceOf(draft) });
      onKept(id);
    } catch (error) {
      if (codeOf(error) !== "STALE_VERSION" && codeOf(error) !== "NOT_FOUND") throw error;
      setConflict(codeOf(error) === "NOT_FOUND" ? "removed" : "changed");
    }
  }

  async function takeTheirs(id: string) {
    const theirs = await draftOfDeck(id);
    change(() => theirs);
    setConflict(undefined);
  }

  return (
    <div className="studio-save">
      <p role="status" className="soft">
        {uploads.waiting > 0 && plural(uploads.waiting, { one: "Sending # picture…", other: "Sending # pictures…" })}
      </p>
      <Notice tone="danger">
        {uploads.problems.length > 0 && (
          <>
            <p>{uploads.problems.join(" ")}</p>
            <Button onClick={uploads.dismiss}>{t`OK`}</Button>
          </>
        )}
      </Notice>
      <Notice tone="danger">{problem}</Notice>
      <Notice tone="danger">
        {conflict && deckId && (
          <>
            <p>
              {conflict === "removed"
                ? t`This deck has been removed since you opened it.`
                : t`This deck has been saved somewhere else since you opened it.`}
            </p>
            <div className="row">
              <Button onClick={() => run(keep)}>{t`Keep mine as a new deck`}</Button>
              {conflict === "changed" && (
                <>
                  <Button onClick={() => run(() => takeTheirs(deckId))}>{t`Open the other version`}</Button>
                  <Button
                    look="danger"
                    onClick={() => run(async () => saveOver(deckId, (await draftOfDeck(deckId)).revision))}
                  >
                    {t`Save mine over it`}
                  </Button>
                </>
              )}
            </div>
          </>
        )}
      </Notice>
      <div className="row">
        {children}
        <Button
          look="primary"
          disabled={blank || uploads.waiting > 0}
          aria-busy={busy}
          onClick={() => run(deckId ? () => saveOver(deckId, draft.revision) : keep)}
        >
          {deckId ? t`Save changes` : t`Keep this deck`}
        </Button>
      </div>
    </div>
  );
}
