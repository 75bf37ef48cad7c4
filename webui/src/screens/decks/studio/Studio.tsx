import "./Studio.css";
import { Images, Plus, Undo2 } from "lucide-react";
import { useRef, useState, useSyncExternalStore } from "react";
import { explain } from "../../../api/errors";
import { useServer } from "../../../api/server";
import { CardGallery } from "../../../games/trumps/deck/CardGallery";
import { CategoryTable } from "../../../games/trumps/deck/CategoryTable";
import { Button, IconButton } from "../../../kit/ui/Button";
import { Field, FileButton } from "../../../kit/ui/fields";
import { Notice } from "../../../kit/ui/Notice";
import { PassphraseField } from "../../setup/PassphraseField";
import {
  addCard,
  addCategory,
  blankDraft,
  columnWith,
  type Draft,
  isEmpty,
  type Mark,
  mostCards,
  type Place,
} from "./draft";
import { Grid } from "./Grid";
import { Importer } from "./Importer";
import { OneCard } from "./OneCard";
import { usePictureUploads } from "./pictures";
import { useCheck } from "./reading";
import { Saving } from "./Saving";
import { useDraft } from "./useDraft";
import { Verdict } from "./Verdict";

const narrow = matchMedia("(max-width: 44rem)");

function watchWidth(changed: () => void) {
  narrow.addEventListener("change", changed);
  return () => narrow.removeEventListener("change", changed);
}

/** Up to so many cells, the cards come with every check. */
const fewCells = 2000;

export type StudioProps = {
  /** Names the draft among those that the browser keeps. */
  slot?: string;
  initial?: Draft;
  /** The deck to save over, if it is not to be a new one. */
  deckId?: string;
  onKept: (id: string) => void;
};

/** Makes or changes a deck. */
export function Studio({ slot = "new", initial, deckId, onKept }: StudioProps) {
  const start = () => initial ?? blankDraft();
  const { draft, change, undo, drop, resumed } = useDraft(slot, start);
  const editing = { draft, change };
  const [wanted, goTo] = useState<Place>();
  const [browsing, setBrowsing] = useState(false);
  const [restarted, setRestarted] = useState(false);
  const { check, error, stale } = useCheck(draft, browsing || draft.rows.length * draft.columns.length <= fewCells);
  const uploads = usePictureUploads(editing);
  const verdict = useRef<HTMLDivElement>(null);
  const server = useServer();
  const Sheet = useSyncExternalStore(watchWidth, () => narrow.matches) ? OneCard : Grid;
  const filled = draft.rows.filter((row) => !isEmpty(row)).length;
  const blank = filled === 0;
  // Whoever is typing their first card need not be told that one is too few.
  const judged = filled > 1 ? check : undefined;

  function newCard() {
    change(addCard);
    goTo({ row: draft.rows.length, column: Math.max(0, columnWith(draft, "NAME")) });
  }

  function newCategory() {
    change(addCategory);
    const column = addCategory(draft).columns.findIndex((column, at) => column !== draft.columns[at]);
    goTo({ row: -1, column });
  }

  function restart() {
    change(start);
    setRestarted(true);
  }

  function kept(id: string) {
    drop();
    onKept(id);
  }

  return (
    <div className="stack studio">
      <Notice>
        {resumed && !restarted && !blank && (
          <div className="row">
            {t`This is the draft that you left.`} <Button onClick={restart}>{t`Start again`}</Button>
          </div>
        )}
      </Notice>
      {server?.needsPassphrase && <PassphraseField label={t`Server passphrase`} autoFocus={false} />}
      <Importer {...editing} slot={slot} fresh={blank} />
      <div className="studio-naming">
        <Field
          label={t`Deck name`}
          maxLength={100}
          value={draft.name}
          onChange={({ target: { value: name } }) => change((now) => ({ ...now, name }), "name")}
        />
        <Field
          as="select"
          label={t`Numbers are written`}
          value={draft.decimalMark ?? ""}
          onChange={({ target: { value } }) =>
            change((now) => ({ ...now, decimalMark: (value || null) as Mark | null }))
          }
        >
          <option value="">{t`Ask when unsure`}</option>
          <option value="POINT">{t`With a point: 1,234.5`}</option>
          <option value="COMMA">{t`With a comma: 1.234,5`}</option>
        </Field>
      </div>
      <Sheet {...editing} check={check} uploads={uploads} wanted={wanted} goTo={goTo} />
      <div className="row buttons">
        <Button disabled={draft.rows.length >= mostCards} onClick={newCard}>
          <Plus /> {t`Add a card`}
        </Button>
        <Button onClick={newCategory}>
          <Plus /> {t`Add a category`}
        </Button>
        <FileButton accept="image/*" onFiles={uploads.addByName}>
          <Images /> {t`Match pictures by name`}
        </FileButton>
      </div>
      <Notice tone="danger">{error ? explain(error) : null}</Notice>
      <div ref={verdict} role="status" className="stack studio-verdict">
        {judged && <Verdict {...editing} check={judged} stale={stale} goTo={goTo} />}
      </div>
      <details onToggle={(event) => setBrowsing(event.currentTarget.open)}>
        <summary>{t`See the cards as they were read`}</summary>
        {browsing && check?.draft && (
          <div className="stack">
            <CategoryTable deck={check.draft} />
            <CardGallery deck={check.draft} />
          </div>
        )}
      </details>
      <Saving {...editing} deckId={deckId} blank={blank} uploads={uploads} onKept={kept}>
        <IconButton label={t`Undo`} disabled={!undo} onClick={undo}>
          <Undo2 />
        </IconButton>
        {judged && judged.problems.length > 0 && (
          <Button look="danger" onClick={() => verdict.current?.scrollIntoView({ block: "center" })}>
            {t`${judged.problems.length} to mend`}
          </Button>
        )}
      </Saving>
    </div>
  );
}
