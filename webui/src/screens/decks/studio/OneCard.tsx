import { ChevronLeft, ChevronRight, Trash2 } from "lucide-react";
import { useState } from "react";
import { usePictures } from "../../../games/trumps/deck/pictures";
import { TrumpsCard } from "../../../games/trumps/deck/TrumpsCard";
import { Button, IconButton } from "../../../kit/ui/Button";
import { Field } from "../../../kit/ui/fields";
import { ColumnHead } from "./ColumnHead";
import { cardName, headingOf, removeCard, setCell } from "./draft";
import { faultyHeading, type SheetProps, useFocusOn } from "./Grid";
import { PictureCell } from "./PictureCell";
import { problemsAt } from "./reading";

/** The columns, and one card at a time, for a screen too narrow for the grid. */
export function OneCard({ draft, change, check, uploads, wanted }: SheetProps) {
  const [turned, setTurned] = useState({ row: 0, since: wanted });
  const asked = wanted && wanted !== turned.since && wanted.row >= 0 ? wanted.row : turned.row;
  const row = Math.min(asked, draft.rows.length - 1);
  const turnTo = (row: number) => setTurned({ row, since: wanted });
  const within = useFocusOn(wanted);
  const card = check?.draft?.cards[check.cardRows.indexOf(row + 1)];
  usePictures(card ? [card] : []);

  return (
    <div ref={within} className="stack">
      <details open={wanted?.row === -1 || !draft.layout}>
        <summary>{t`Categories`}</summary>
        <div className="studio-heads">
          {draft.columns.map(
            ({ role }, at) =>
              role !== "PICTURE" && (
                // biome-ignore lint/suspicious/noArrayIndexKey: a column is known by its place
                <ColumnHead key={at} draft={draft} change={change} at={at} faulty={faultyHeading(check, at)} />
              ),
          )}
        </div>
      </details>
      <div className="studio-turner">
        <IconButton label={t`Previous card`} disabled={row === 0} onClick={() => turnTo(row - 1)}>
          <ChevronLeft />
        </IconButton>
        <select
          className="input"
          aria-label={t`Card`}
          value={row}
          onChange={(event) => turnTo(Number(event.target.value))}
        >
          {draft.rows.map((_, at) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a card is known by its place
            <option key={at} value={at}>
              {t`${at + 1} of ${draft.rows.length}: ${cardName(draft, at)}`}
            </option>
          ))}
        </select>
        <IconButton label={t`Next card`} disabled={row === draft.rows.length - 1} onClick={() => turnTo(row + 1)}>
          <ChevronRight />
        </IconButton>
      </div>
      <div
        className="studio-fields"
        onPaste={({ clipboardData: { files } }) => files[0] && uploads.addTo(row, files[0])}
      >
        {draft.columns.map(
          ({ role }, column) =>
            role !== "PICTURE" &&
            role !== "LEFT_OUT" && (
              // biome-ignore lint/suspicious/noArrayIndexKey: a column is known by its place
              <div key={column} data-role={role}>
                <Field
                  label={headingOf(draft, column)}
                  hint={problemsAt(check, row, column)[0]?.reason}
                  aria-invalid={problemsAt(check, row, column).length > 0}
                  data-place={`${row}:${column}`}
                  autoComplete="off"
                  autoCapitalize={role === "CATEGORY" ? "off" : undefined}
                  value={draft.rows[row]?.[column] ?? ""}
                  onChange={({ target: { value } }) =>
                    change((now) => setCell(now, { row, column }, value), `${row}:${column}`)
                  }
                />
              </div>
            ),
        )}
      </div>
      <PictureCell draft={draft} change={change} uploads={uploads} row={row} roomy />
      {card && check?.draft && (
        <div className="studio-card">
          <TrumpsCard card={card} categories={check.draft.categories} />
        </div>
      )}
      <Button look="quiet" onClick={() => change((now) => removeCard(now, row))}>
        <Trash2 /> {t`Remove this card`}
      </Button>
    </div>
  );
}
