import { Trash2 } from "lucide-react";
import { type ClipboardEvent, Fragment, type KeyboardEvent, useLayoutEffect, useRef, useState } from "react";
import { IconButton } from "../../../kit/ui/Button";
import { ColumnHead } from "./ColumnHead";
import { addCard, cardName, headingOf, isEmpty, mostCards, type Place, removeCard, setCell, setCells } from "./draft";
import { PictureCell } from "./PictureCell";
import type { Uploads } from "./pictures";
import { type Check, problemsAt } from "./reading";
import type { Editing } from "./useDraft";

/** As in the style sheet. Only the rows in view are made, and a few on either side. */
const rowHeight = 48;
const inView = 12;
const spare = 4;

export type SheetProps = Editing & {
  check?: Check;
  uploads: Uploads;
  /** The cell that was last asked for. Each new object takes the focus there. */
  wanted?: Place;
  goTo: (place: Place) => void;
};

export function useFocusOn(wanted: Place | undefined) {
  const within = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const cell =
      wanted && within.current?.querySelector<HTMLInputElement>(`[data-place="${wanted.row}:${wanted.column}"]`);
    cell?.focus();
    cell?.select();
  }, [wanted]);
  return within;
}

/** Every card at once, as in a spreadsheet. */
export function Grid({ draft, change, check, uploads, wanted, goTo }: SheetProps) {
  const { rows, columns } = draft;
  const [top, setTop] = useState(0);
  const [focused, setFocused] = useState<Place>();
  const scroller = useFocusOn(wanted);

  function onKey(event: KeyboardEvent<HTMLInputElement>, { row, column }: Place) {
    const { selectionStart: start, selectionEnd: end, value } = event.currentTarget;
    if (event.nativeEvent.isComposing || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const steps: Record<string, [number, number] | false> = {
      ArrowUp: [-1, 0],
      ArrowDown: [1, 0],
      Enter: [1, 0],
      PageUp: [-inView, 0],
      PageDown: [inView, 0],
      ArrowLeft: start === 0 && [0, -1],
      ArrowRight: end === value.length && [0, 1],
    };
    const step = steps[event.key];
    if (!step || (columns[column + step[1]]?.role ?? "PICTURE") === "PICTURE") return;
    event.preventDefault();
    const grows =
      event.key === "Enter" && row === rows.length - 1 && rows.length < mostCards && !isEmpty(rows[row] ?? []);
    if (grows) change(addCard);
    goTo({ row: Math.max(0, Math.min(row + step[0], rows.length - (grows ? 0 : 1))), column: column + step[1] });
  }

  function onPaste(event: ClipboardEvent, place: Place) {
    const text = event.clipboardData.getData("text").replace(/[\r\n]+$/, "");
    const [file] = event.clipboardData.files;
    // A spreadsheet puts a picture of its cells beside their text.
    if (file && !text.includes("\t") && !text.includes("\n")) uploads.addTo(place.row, file);
    else if (!/[\t\n]/.test(text)) return;
    else
      change((now) =>
        setCells(
          now,
          place,
          text.split(/\r?\n/).map((line) => line.split("\t")),
        ),
      );
    event.preventDefault();
  }

  // A row that has the focus, or is about to, must not go when it scrolls away.
  const near = (row: number) => row >= top - spare && row < top + inView + spare;
  const shown = rows.flatMap((_, row) => (near(row) || row === wanted?.row || row === focused?.row ? row : []));
  const gap = (count: number) => count > 0 && <tr aria-hidden style={{ height: count * rowHeight }} />;
  const here = focused && problemsAt(check, focused.row, focused.column)[0];

  const cardRow = (row: number) => (
    <tr aria-rowindex={row + 2} data-faulty={problemsAt(check, row).length > 0}>
      <th scope="row">{row + 1}</th>
      {columns.map(({ role }, column) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a cell is known by its place
        <td key={column} data-role={role}>
          {role === "PICTURE" ? (
            <PictureCell draft={draft} change={change} uploads={uploads} row={row} />
          ) : (
            <input
              aria-label={t`${headingOf(draft, column)} of card ${row + 1}`}
              aria-invalid={problemsAt(check, row, column).length > 0}
              aria-describedby="studio-cell-problem"
              data-place={`${row}:${column}`}
              autoComplete="off"
              value={rows[row]?.[column] ?? ""}
              onChange={({ target: { value } }) =>
                change((now) => setCell(now, { row, column }, value), `${row}:${column}`)
              }
              onFocus={() => setFocused({ row, column })}
              onKeyDown={(event) => onKey(event, { row, column })}
              onPaste={(event) => onPaste(event, { row, column })}
            />
          )}
        </td>
      ))}
      <td>
        <IconButton label={t`Remove ${cardName(draft, row)}`} onClick={() => change((now) => removeCard(now, row))}>
          <Trash2 />
        </IconButton>
      </td>
    </tr>
  );

  return (
    <div>
      <div
        ref={scroller}
        className="studio-grid"
        onScroll={(e) => setTop(Math.floor(e.currentTarget.scrollTop / rowHeight))}
      >
        <table aria-label={t`Cards and categories`} aria-rowcount={rows.length + 1}>
          <thead>
            <tr aria-rowindex={1}>
              <td />
              {columns.map(({ role }, at) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: a column is known by its place
                <th key={at} scope="col" data-role={role}>
                  <ColumnHead draft={draft} change={change} at={at} faulty={faultyHeading(check, at)} />
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {shown.map((row, i) => (
              <Fragment key={row}>
                {gap(row - (shown[i - 1] ?? -1) - 1)}
                {cardRow(row)}
              </Fragment>
            ))}
            {gap(rows.length - (shown.at(-1) ?? -1) - 1)}
          </tbody>
        </table>
      </div>
      <p id="studio-cell-problem" className="studio-fault">
        {here?.reason}
      </p>
    </div>
  );
}

export const faultyHeading = (check: Check | undefined, column: number) =>
  check?.problems.some(({ rowIndex, columnIndex }) => rowIndex <= 0 && columnIndex === column) ?? false;
