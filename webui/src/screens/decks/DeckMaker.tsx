import "./DeckMaker.css";
import { Upload } from "lucide-react";
import { useState } from "react";
import { explain } from "../../api/errors";
import { useAction } from "../../api/useAction";
import { Button } from "../../kit/ui/Button";
import { Field, FileButton } from "../../kit/ui/fields";
import { Loading, Notice } from "../../kit/ui/Notice";
import { DeckDraft } from "./DeckDraft";
import { type DeckSource, sourceOfFile, sourceOfText, useDeckReading } from "./useDeckReading";

const example = () => t`Garden visitors
Name, Weight, Legs, Bedtime
, higher, higher, lower
Hedgehog, 800 g, 4, 5
Robin, 18 g, 2, 20
Fox, 6500 g, 4, 6
Stag beetle, 4 g, 6, 23
Toad, 60 g, 4, 4`;

function Sentences({ title, sentences }: { title: string; sentences: string[] }) {
  return (
    <>
      <b>{title}</b>
      <ul className="deck-sentences">
        {[...new Set(sentences)].map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </>
  );
}

/** Reads an uploaded or pasted deck, shows what was understood, and keeps it. */
export function DeckMaker({ onKept }: { onKept: (id: string) => void }) {
  const [source, setSource] = useState<DeckSource | null>(null);
  const [text, setText] = useState("");
  const opening = useAction();
  const { reading, error, stale } = useDeckReading(source);
  const fileName = source && "fileName" in source ? source.fileName : null;
  const cards = reading?.deck?.cardCount ?? 0;
  const problems = reading?.problems.map((problem) => problem.text) ?? [];

  function type(typed: string) {
    setText(typed);
    setSource(sourceOfText(typed));
  }
  const open = (file: File) => opening.run(async () => setSource(await sourceOfFile(file)));

  return (
    <div className="stack">
      <p className="soft">
        <Trans>
          A deck is a table: a row of headings, then a row for each card with its name and its numbers. A row of
          “higher” and “lower” can say which values win.
        </Trans>
      </p>
      <div className="row">
        <FileButton onFile={open}>
          <Upload /> {t`Upload a file`}
        </FileButton>
        <span className="soft deck-file">{fileName ?? t`CSV, TSV or plain text`}</span>
      </div>
      <Field
        as="textarea"
        label={t`Or paste cells from a spreadsheet`}
        className="input deck-text"
        rows={fileName ? 2 : 6}
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        value={text}
        onChange={(event) => type(event.target.value)}
      />
      {!source && (
        <div>
          <Button onClick={() => type(example())}>{t`Start from an example`}</Button>
        </div>
      )}
      <Notice tone="danger">{opening.problem ?? (error && explain(error))}</Notice>
      <Notice tone="danger">
        {problems.length > 0 && <Sentences title={t`To mend first`} sentences={problems} />}
      </Notice>
      {stale && !reading && <Loading>{t`Reading the deck…`}</Loading>}
      <div role="status" className="deck-verdict">
        <Notice tone="good">
          {cards > 0 && t`Read ${plural(cards, { one: "# card", other: "# cards" })}. Check them, then keep the deck.`}
        </Notice>
        <Notice tone="warning">
          {reading && reading.notes.length > 0 && (
            <Sentences title={t`Left out or assumed`} sentences={reading.notes} />
          )}
        </Notice>
      </div>
      {source && <DeckDraft key={fileName} source={source} deck={reading?.deck} stale={stale} onKept={onKept} />}
    </div>
  );
}
