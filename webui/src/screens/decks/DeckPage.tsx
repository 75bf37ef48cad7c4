import "./DeckPage.css";
import { Download, Trash2 } from "lucide-react";
import { useState } from "react";
import { useQuery } from "urql";
import { useLocation } from "wouter";
import { ask, send } from "../../api/client";
import { codeOf, explain } from "../../api/errors";
import { graphql } from "../../api/graphql";
import { useAction } from "../../api/useAction";
import { CardGallery } from "../../games/trumps/deck/CardGallery";
import { CategoryTable } from "../../games/trumps/deck/CategoryTable";
import { deckPath, SavedDeckQuery, sizeAndOrigin } from "../../games/trumps/deck/deck";
import { DeadEnd } from "../../kit/page/DeadEnd";
import { Page } from "../../kit/page/Page";
import { Button, ButtonLink } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { download } from "../../kit/ui/download";
import { Loading, Notice } from "../../kit/ui/Notice";
import { ShareField } from "../../kit/ui/ShareField";
import { DeckCover } from "./DeckCover";
import { PlayDeck } from "./PlayDeck";

const DeckFileQuery = graphql(`query DeckFile($id: ID!) { deck(id: $id) { deck { name csv } } }`);
const RemoveDeck = graphql(`mutation RemoveDeck($id: ID!) { removeDeck(id: $id) }`);

async function downloadDeck(id: string) {
  const { deck: saved } = await ask(DeckFileQuery, { id });
  if (!saved) throw new Error(t`this deck has been removed`);
  // Without a byte-order mark, Excel garbles accents.
  download(`${saved.deck.name}.csv`, "text/csv", `\ufeff${saved.deck.csv}`);
}

function RemoveDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const [, navigate] = useLocation();
  const { run, problem } = useAction();
  const remove = () =>
    run(async () => {
      await send(RemoveDeck, { id }).catch((error) => {
        // An earlier try removed it, and its answer was lost.
        if (codeOf(error) !== "NOT_FOUND") throw error;
      });
      navigate("/decks", { replace: true });
    });
  return (
    <Dialog title={t`Remove this deck?`} onClose={onClose}>
      <p>{t`Its link will stop working. Games that were played with it keep their own copy.`}</p>
      <Notice tone="danger">{problem}</Notice>
      <div className="row">
        <Button look="danger" onClick={remove}>
          {t`Remove it`}
        </Button>
        <Button data-autofocus onClick={onClose}>
          {t`Keep it`}
        </Button>
      </div>
    </Dialog>
  );
}

function Sharing({ id, mine }: { id: string; mine: boolean }) {
  const [removing, setRemoving] = useState(false);
  const { run, problem } = useAction();
  return (
    <section className="panel stack">
      <h2>{t`Pass it on`}</h2>
      <p className="soft">
        {t`Anyone with the link can see this deck and play it.`}{" "}
        {mine && t`Nobody else sees it, except at a table that uses it.`}
      </p>
      <ShareField label={t`Link to this deck`} path={deckPath(id)} />
      <div className="row">
        <Button onClick={() => run(() => downloadDeck(id))}>
          <Download /> {t`Download`}
        </Button>
        {mine && (
          <Button look="danger" onClick={() => setRemoving(true)}>
            <Trash2 /> {t`Remove`}
          </Button>
        )}
      </div>
      <Notice tone="danger">{problem}</Notice>
      {removing && <RemoveDialog id={id} onClose={() => setRemoving(false)} />}
    </section>
  );
}

export function DeckPage({ id }: { id: string }) {
  const [{ data, error }, retry] = useQuery({ query: SavedDeckQuery, variables: { id } });
  if (error) {
    return (
      <DeadEnd title={t`The deck did not load`} action={<Button onClick={() => retry()}>{t`Try again`}</Button>}>
        {explain(error)}
      </DeadEnd>
    );
  }
  if (!data) {
    return (
      <Page title={t`Deck`}>
        <Loading />
      </Page>
    );
  }
  if (!data.deck) {
    return (
      <DeadEnd title={t`There is no such deck`} action={<ButtonLink href="/decks">{t`See the decks`}</ButtonLink>}>
        {t`Its maker may have removed it. Check that the whole link was copied.`}
      </DeadEnd>
    );
  }

  const { deck, origin } = data.deck;
  return (
    <Page title={deck.name}>
      <div className="deck-hero felt row">
        <DeckCover name={deck.name} />
        <div className="deck-title">
          <h1>{deck.name}</h1>
          <p>{sizeAndOrigin(data.deck)}</p>
        </div>
        <PlayDeck id={id} cardCount={deck.cardCount} />
      </div>
      <div className="deck-facts">
        <section className="panel stack">
          <h2>{t`Categories`}</h2>
          <CategoryTable deck={deck} />
        </section>
        <Sharing id={id} mine={origin === "MINE"} />
      </div>
      <h2>{t`Cards`}</h2>
      <CardGallery deck={deck} />
    </Page>
  );
}
