import "./PrintPage.css";
import { Printer } from "lucide-react";
import { memo } from "react";
import { ArtCredit } from "../../games/trumps/deck/ArtCredit";
import { type Deck, deckPath, type SavedDeck } from "../../games/trumps/deck/deck";
import { useAwaited, usePictures } from "../../games/trumps/deck/pictures";
import { TrumpsCard } from "../../games/trumps/deck/TrumpsCard";
import { Page } from "../../kit/page/Page";
import { Button, ButtonLink } from "../../kit/ui/Button";
import { Notice } from "../../kit/ui/Notice";
import { WithDeck } from "./WithDeck";

const perSheet = 9;
const sheetCount = (deck: Deck) => Math.ceil(deck.cardCount / perSheet);

/** In millimetres. With its marks, a sheet fits both A4 and Letter inside a printer's margins. */
const [width, height, mark] = [62, 86, 4];

/** The ends of the four cuts each way. */
const marks = [0, 1, 2, 3]
  .flatMap((i) => [
    `M${mark + i * width} 0v${mark - 1}m0 ${3 * height + 2}v${mark - 1}`,
    `M0 ${mark + i * height}h${mark - 1}m${3 * width + 2} 0h${mark - 1}`,
  ])
  .join("");

const Sheets = memo(({ deck }: { deck: Deck }) => {
  const rows = deck.categories.length;
  return (
    <div className="print-sheets" style={{ "--rows": rows }} data-rows={rows > 12 ? "most" : rows > 6 ? "many" : "few"}>
      {[...Array(sheetCount(deck)).keys()].map((sheet) => (
        <div key={sheet} className="print-sheet">
          <svg
            className="print-marks"
            viewBox={`0 0 ${3 * width + 2 * mark} ${3 * height + 2 * mark}`}
            aria-hidden="true"
          >
            <path d={marks} />
          </svg>
          <ul className="plain-list" aria-label={t({ message: `Sheet ${sheet + 1}`, comment: "Of paper." })}>
            {[...deck.cards.slice(sheet * perSheet, (sheet + 1) * perSheet).entries()].map(([place, card]) => (
              <li key={place} style={{ "--name-length": card.title.length, "--text-length": card.text.length || 1 }}>
                <TrumpsCard card={card} categories={deck.categories} />
              </li>
            ))}
          </ul>
          {deck.hasBuiltInArt && <ArtCredit />}
        </div>
      ))}
    </div>
  );
});

function Printing({ saved: { id, deck } }: { saved: SavedDeck }) {
  usePictures(deck.cards);
  const { awaited, failed } = useAwaited(deck.cards);
  return (
    <Page title={deck.title}>
      <div className="print-tools stack">
        <h1>{t`Print ${deck.title}`}</h1>
        <p className="soft">
          {plural(sheetCount(deck), {
            one: "# sheet of A4 or Letter, with up to nine cards. Print at actual size, and cut from mark to mark.",
            other:
              "# sheets of A4 or Letter, with nine cards to each. Print at actual size, and cut from mark to mark.",
          })}
        </p>
        <div className="row buttons">
          <Button look="primary" disabled={awaited > 0} onClick={() => print()}>
            <Printer /> {t`Print`}
          </Button>
          <ButtonLink href={deckPath(id)}>{t`Back to the deck`}</ButtonLink>
          <p role="status" className="soft">
            {awaited > 0 && plural(awaited, { one: "Waiting for # picture…", other: "Waiting for # pictures…" })}
          </p>
        </div>
        <Notice tone="warning">
          {failed > 0 &&
            plural(failed, {
              one: "# picture did not load, so its card will print without it.",
              other: "# pictures did not load, so their cards will print without them.",
            })}
        </Notice>
      </div>
      <Sheets deck={deck} />
    </Page>
  );
}

/** A deck as cards to cut out. */
export const PrintPage = ({ id }: { id: string }) => <WithDeck id={id} show={Printing} />;
