import { useEffect, useState } from "react";
import { useLocation } from "wouter";
import { explain } from "../../../api/errors";
import { deckPath } from "../../../games/trumps/deck/deck";
import { Page } from "../../../kit/page/Page";
import { Loading, Notice } from "../../../kit/ui/Notice";
import { blankDraft, type Draft } from "./draft";
import { draftOfDeck } from "./Saving";
import { Studio } from "./Studio";
import { hasDraft } from "./useDraft";

export type StudioPageProps = { id?: string; copy?: boolean };

/** The studio for a new deck, for one that is saved, or for a copy of it. */
export function StudioPage({ id, copy }: StudioPageProps) {
  const [, navigate] = useLocation();
  const slot = id && `${copy ? "copy" : "edit"}-${id}`;
  const [{ initial, error }, setLoaded] = useState<{ initial?: Draft; error?: unknown }>({});

  useEffect(() => {
    if (!id || !slot) return;
    draftOfDeck(id).then(
      (draft) =>
        setLoaded({
          initial: copy ? { ...draft, revision: undefined, name: t`Copy of ${draft.name}`.slice(0, 100) } : draft,
        }),
      // A draft outlasts its deck.
      (error) => setLoaded({ error, initial: hasDraft(slot) ? blankDraft() : undefined }),
    );
  }, [id, slot, copy]);

  const title = id && !copy ? t`Edit a deck` : t`Make a deck`;
  return (
    <Page title={title}>
      <h1>{title}</h1>
      <Notice tone="danger">{error ? explain(error) : null}</Notice>
      {id && !initial ? (
        !error && <Loading />
      ) : (
        <section className="panel">
          <Studio
            slot={slot}
            initial={initial}
            deckId={copy ? undefined : id}
            onKept={(kept) => navigate(deckPath(kept), { replace: true })}
          />
        </section>
      )}
    </Page>
  );
}
