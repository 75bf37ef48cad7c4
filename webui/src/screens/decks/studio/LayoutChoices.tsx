import { Field, Switch } from "../../../kit/ui/fields";
import { Notice } from "../../../kit/ui/Notice";
import type { Layout, Source } from "./draft";

type Props = { layout: Layout; open: boolean; onChange: (source: Source) => void };

/** Shows what was taken for the sheet, the header and the cards, so that each can be put right. */
export function LayoutChoices({ layout, open, onChange }: Props) {
  const { source, sheets, sheet, sideways, headerRow, firstRows, notes } = layout;
  // Answers about rows and columns do not carry over to another grid.
  const { text, base64, fileName, grid } = source;
  const afresh = { text, base64, fileName, grid, sheet: source.sheet };
  const startOf = (cells: string[] = []) => cells.join(", ").slice(0, 60);
  return (
    <>
      {sheets.length > 1 && (
        <Field
          as="select"
          label={t({ message: "Sheet", comment: "Of a workbook." })}
          value={sheet}
          onChange={(e) => onChange({ ...afresh, sheet: e.target.value })}
        >
          {sheets.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </Field>
      )}
      <details className="studio-layout" open={open}>
        <summary>
          {headerRow < 0
            ? t`No headings were found`
            : sideways
              ? t`Read sideways, with the headings ${startOf(firstRows[headerRow])}`
              : t`Read with the headings ${startOf(firstRows[headerRow])}`}
        </summary>
        <div className="stack">
          <Field
            as="select"
            label={t`Row of headings`}
            hint={t`A change here reads the table again, without what you have edited since. Undo brings that back.`}
            value={headerRow}
            onChange={(event) => onChange({ ...afresh, sideways, headerRow: Number(event.target.value) })}
          >
            <option value={-1}>{t`None: every row is a card`}</option>
            {firstRows.map((cells, row) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a row is known by its place
              <option key={row} value={row}>
                {startOf(cells)}
              </option>
            ))}
          </Field>
          <Switch
            label={t`Each card is a column`}
            checked={sideways}
            onChange={(sideways) => onChange({ ...afresh, sideways })}
          />
        </div>
      </details>
      <Notice tone="warning">
        {notes.length > 0 && (
          <>
            <b>{t`Left out or assumed when it was read`}</b>
            <ul className="studio-sentences">
              {[...new Set(notes)].map((note) => (
                <li key={note}>{note}</li>
              ))}
            </ul>
          </>
        )}
      </Notice>
    </>
  );
}
