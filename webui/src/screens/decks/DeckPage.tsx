import "./DeckPage.css";
import { Copy, Pencil, Printer, Trash2 } from "lucide-react";
import { useEffect, useState } from "react";
import { useLocation } from "wouter";
import { send } from "../../api/client";
import { codeOf } from "../../api/errors";
import { graphql } from "../../api/graphql";
import { useAction } from "../../api/useAction";
import { CardGallery } from "../../games/trumps/deck/CardGallery";
import { CategoryTable } from "../../games/trumps/deck/CategoryTable";
import { deckPath, type SavedDeck, sizeAndOrigin } from "../../games/trumps/deck/deck";
import { fitOf } from "../../games/trumps/deck/TrumpsCard";
import { Page } from "../../kit/page/Page";
import { ReportButton } from "../../kit/report/ReportButton";
import { Button, ButtonLink } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { Notice } from "../../kit/ui/Notice";
import { ShareField } from "../../kit/ui/ShareField";
import { DeckCover } from "./DeckCover";
import { Downloads } from "./Downloads";
import { noteLinked } from "./linkedDecks";
import { PlayDeck } from "./PlayDeck";
import { WithDeck } from "./WithDeck";

const RemoveDeck = graphql(`mutation RemoveDeck($id: ID!) { removeDeck(id: $id) }`);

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
      <div className="row buttons">
        <Button look="danger" onClick={remove}>
          {t`Remove it`}
        </Button>
        <Button data-autofocus onClick={onClose}>
          {t({ message: "Keep it", context: "a deck" })}
        </Button>
      </div>
    </Dialog>
  );
}

function Sharing({ saved: { id, origin, deck } }: { saved: SavedDeck }) {
  const mine = origin === "MINE";
  const [removing, setRemoving] = useState(false);
  return (
    <section className="panel stack">
      <h2>{t`Pass it on`}</h2>
      <p className="soft">
        {t`Anyone with the link can see this deck and play it.`}{" "}
        {mine && t`Nobody else sees it, except at a table that uses it.`}
      </p>
      <ShareField label={t`Link to this deck`} path={deckPath(id)} />
      <Downloads id={id} pictured={deck.cover !== null} />
      <div className="row buttons">
        {mine && (
          <ButtonLink look="primary" href={`${deckPath(id)}/edit`}>
            <Pencil /> {t`Edit`}
          </ButtonLink>
        )}
        <ButtonLink href={`${deckPath(id)}/copy`}>
          <Copy /> {t`Make a copy`}
        </ButtonLink>
        <ButtonLink href={`${deckPath(id)}/print`}>
          <Printer /> {t`Print the cards`}
        </ButtonLink>
        {mine && (
          <Button look="danger" onClick={() => setRemoving(true)}>
            <Trash2 /> {t`Remove`}
          </Button>
        )}
      </div>
      {origin === "SHARED" && <ReportButton deckName={deck.title} of={{ deckId: id }} />}
      {removing && <RemoveDialog id={id} onClose={() => setRemoving(false)} />}
    </section>
  );
}

export const DeckPage = ({ id }: { id: string }) => <WithDeck id={id} show={DeckView} />;

function DeckView({ saved }: { saved: SavedDeck }) {
  const { id, deck } = saved;
  useEffect(() => noteLinked(saved), [saved]);
  return (
    <Page title={deck.title}>
      <div className="deck-hero felt row">
        <DeckCover deck={deck} />
        <div className="deck-title">
          <h1 style={fitOf(deck.title)}>{deck.title}</h1>
          <p>{sizeAndOrigin(saved)}</p>
        </div>
        <PlayDeck id={id} cardCount={deck.cardCount} />
      </div>
      <div className="deck-facts">
        <section className="panel stack">
          <h2>{t`Categories`}</h2>
          <CategoryTable deck={deck} />
        </section>
        <Sharing saved={saved} />
      </div>
      <h2>{t`Cards`}</h2>
      <CardGallery deck={deck} />
    </Page>
  );
}
