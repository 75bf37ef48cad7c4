import { Upload } from "lucide-react";
import { useMemo, useState } from "react";
import { inTime } from "../../../api/lazyLoad";
import { stored, useStored } from "../../../api/stored";
import { useAction } from "../../../api/useAction";
import { Button } from "../../../kit/ui/Button";
import { Field, FileButton } from "../../../kit/ui/fields";
import { Loading, Notice } from "../../../kit/ui/Notice";
import type { Source } from "./draft";
import { LayoutChoices } from "./LayoutChoices";
import { unmatched, withPictures } from "./pictures";
import { answered, mostSent, type Proposal, propose, sourceOfFile } from "./reading";
import type { Editing } from "./useDraft";

const example = () => t`Garden visitors
Name, Weight, Legs, Bedtime
, higher, higher, lower
Hedgehog, 800 g, 4, 5
Robin, 18 g, 2, 20
Fox, 6500 g, 4, 6
Stag beetle, 4 g, 6, 23
Toad, 60 g, 4, 4
Grass snake, 240 g, 0, 19`;

/** What came with a table in a zip: pictures' ids by file name, and what was left out. */
type Enclosed = { pictures: Map<string, string>; problems: string[] };

function Questions({ proposal, onAnswer }: { proposal: Proposal; onAnswer: (source: Source) => void }) {
  return proposal.questions.slice(0, 1).map((question) => (
    <Notice key={question.text} tone="warning">
      <p role="alert">{question.text}</p>
      <div className="row">
        {question.choices.map((answer) => (
          <Button key={answer.label} onClick={() => onAnswer(answered(proposal, question, answer))}>
            {answer.label}
          </Button>
        ))}
      </div>
    </Notice>
  ));
}

/** Takes the cards from a file or a paste in place of those that there are, and shows how it was laid out. */
export function Importer({ draft, change, slot, fresh }: Editing & { slot: string; fresh: boolean }) {
  const typed = useMemo(() => stored(`draft:${slot}:paste`, ""), [slot]);
  const text = useStored(typed);
  const [asking, setAsking] = useState<Proposal>();
  const [enclosed, setEnclosed] = useState<Enclosed>();
  const [progress, setProgress] = useState("");
  const { run, busy, problem } = useAction();

  async function read(source: Source, besides?: Enclosed) {
    const proposal = await propose(source);
    setEnclosed(besides);
    const open = proposal.questions.length > 0 || proposal.draft.rows.length === 0;
    setAsking(open ? proposal : undefined);
    if (open) return;
    const cards = besides ? withPictures(proposal.draft, besides.pictures) : proposal.draft;
    const notes = besides ? [...besides.problems, ...unmatched(cards, [...besides.pictures.keys()])] : [];
    const layout = cards.layout && { ...cards.layout, notes: [...cards.layout.notes, ...notes] };
    // A saved deck keeps its name.
    change(({ revision, name }) => ({ ...cards, layout, revision, name: revision ? name : cards.name }));
    typed.set("");
  }

  async function open(file: File) {
    if (!/\.zip$/i.test(file.name)) return read(await sourceOfFile(file));
    const { openDeckZip } = await inTime(import("../../../games/trumps/deck/deckZip"));
    const zip = await openDeckZip(file, (sent, of) => setProgress(t`Sending picture ${sent + 1} of ${of}…`)).finally(
      () => setProgress(""),
    );
    return read(await sourceOfFile(zip.file), zip);
  }

  const readText = (text: string) => run(() => read({ text: text.slice(0, mostSent) }));
  const readAgain = (source: Source) => run(() => read(source, enclosed));
  const layout = (asking?.draft ?? draft).layout;

  return (
    <>
      <details className="studio-import" open={fresh}>
        <summary>
          {fresh ? t`Start from a file or a spreadsheet` : t`Replace the cards from a file or a spreadsheet`}
        </summary>
        <div className="stack">
          <div className="row buttons">
            <FileButton onFile={(file) => run(() => open(file))}>
              <Upload /> {t`Upload a file`}
            </FileButton>
            <span className="soft">{t`Excel, CSV, JSON, plain text, or a zip with pictures`}</span>
          </div>
          <Field
            as="textarea"
            label={t`Or paste cells from a spreadsheet`}
            className="input studio-paste"
            rows={text ? 6 : 2}
            wrap="off"
            spellCheck={false}
            autoCapitalize="off"
            value={text}
            onChange={(event) => typed.set(event.target.value)}
            onPaste={({ clipboardData }) => !text && readText(clipboardData.getData("text"))}
          />
          <div className="row buttons">
            {text.trim() ? (
              <Button onClick={() => readText(text)}>{t`Read these cells`}</Button>
            ) : (
              <Button onClick={() => readText(example())}>{t`Start from an example`}</Button>
            )}
          </div>
        </div>
      </details>
      {busy && <Loading>{progress || t`Reading the deck…`}</Loading>}
      <Notice tone="danger">{problem}</Notice>
      {asking && <Questions proposal={asking} onAnswer={readAgain} />}
      {layout && <LayoutChoices layout={layout} open={asking !== undefined} onChange={readAgain} />}
    </>
  );
}
