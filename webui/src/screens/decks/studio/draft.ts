import type { graphql } from "../../../api/graphql";

export type Source = ReturnType<typeof graphql.scalar<"DeckSource">>;
export type Role = ReturnType<typeof graphql.scalar<"ColumnRole">>;
export type Mark = ReturnType<typeof graphql.scalar<"DecimalMark">>;

export type Column = { heading: string; role: Role; lowerWins: boolean; oddAsMissing?: boolean };

/** How a file or a paste was laid out. To change any of it is to read the source again. */
export type Layout = {
  source: Source;
  sheets: string[];
  sheet: string;
  sideways: boolean;
  headerRow: number;
  firstRows: string[][];
  notes: string[];
};

/** A deck in the making: a row of text for each card. Only the server says what the cells mean. */
export type Draft = {
  name: string;
  columns: Column[];
  /** A row that a file had too short or too long stays so, and is a problem, until it is edited. */
  rows: string[][];
  decimalMark: Mark | null;
  layout?: Layout;
  /** That of the saved deck from which it began. */
  revision?: number;
};

export type Place = { row: number; column: number };

export const mostCards = 1000;

export const columnWith = ({ columns }: Draft, role: Role) => columns.findIndex((column) => column.role === role);

export const cellOf = (draft: Draft, row: number, role: Role) => draft.rows[row]?.[columnWith(draft, role)] ?? "";

export const cardName = (draft: Draft, row: number) => cellOf(draft, row, "NAME").trim() || t`Card ${row + 1}`;

export const headingOf = ({ columns }: Draft, column: number) => columns[column]?.heading || t`Column ${column + 1}`;

function withColumn(draft: Draft, at: number, column: Column): Draft {
  const insert = <T>(list: T[], item: T) => [...list.slice(0, at), item, ...list.slice(at)];
  const rows = draft.rows.map((row) => (row.length < at ? row : insert(row, "")));
  return { ...draft, columns: insert(draft.columns, column), rows };
}

/** Every draft has a place for each card's line of text and its picture. */
export function completed(draft: Draft): Draft {
  let whole = draft;
  for (const [role, heading] of [["TEXT", t`Line of text`] as const, ["PICTURE", t`Picture`] as const]) {
    if (columnWith(whole, role) < 0)
      whole = withColumn(whole, whole.columns.length, { heading, role, lowerWins: false });
  }
  return whole;
}

export function addCategory(draft: Draft): Draft {
  const at = draft.columns.reduce((last, { role }, i) => (role === "CATEGORY" || role === "NAME" ? i + 1 : last), 0);
  let number = draft.columns.filter(({ role }) => role === "CATEGORY").length + 1;
  while (draft.columns.some(({ heading }) => heading === t`Category ${number}`)) number++;
  return withColumn(draft, at, { heading: t`Category ${number}`, role: "CATEGORY", lowerWins: false });
}

export const addCard = (draft: Draft): Draft => ({ ...draft, rows: [...draft.rows, draft.columns.map(() => "")] });

export function blankDraft(): Draft {
  const columns: Column[] = [{ heading: t`Name`, role: "NAME", lowerWins: false }];
  const named = { name: "", columns, rows: [], decimalMark: null };
  return addCard(addCard(completed(addCategory(addCategory(addCategory(named))))));
}

export const isEmpty = (row: string[]) => row.every((cell) => !cell.trim());

export const removeCard = (draft: Draft, row: number): Draft => {
  const fewer = { ...draft, rows: draft.rows.filter((_, i) => i !== row) };
  return fewer.rows.length > 0 ? fewer : addCard(fewer);
};

export function removeColumn(draft: Draft, at: number): Draft {
  const without = <T>(list: T[]) => list.filter((_, i) => i !== at);
  return completed({ ...draft, columns: without(draft.columns), rows: draft.rows.map(without) });
}

/** Only categories are many, so a column that takes another role puts its holder out. */
export function setColumn(draft: Draft, at: number, change: Partial<Column>): Draft {
  const sole = change.role !== "CATEGORY" && change.role !== "LEFT_OUT" ? change.role : undefined;
  const old = sole ? columnWith(draft, sole) : -1;
  const columns = draft.columns.map((column, i): Column => {
    if (i === at) return { ...column, ...change };
    return i === old ? { ...column, role: "LEFT_OUT" } : column;
  });
  const changed = completed({ ...draft, columns });
  return old >= 0 && old !== at && draft.rows.every((row) => !row[old]) ? removeColumn(changed, old) : changed;
}

/** Writes a block of cells from a place on, and adds the cards and categories that it needs. */
export function setCells(draft: Draft, from: Place, block: string[][]): Draft {
  let grown = draft;
  const width = Math.max(...block.map((cells) => cells.length));
  const beyond = () =>
    grown.columns.findIndex(({ role }, i) => i > from.column && (role === "TEXT" || role === "PICTURE"));
  const startsInCard = ["NAME", "CATEGORY"].includes(draft.columns[from.column]?.role ?? "");
  while (startsInCard && beyond() >= 0 && beyond() < from.column + width && grown.columns.length < 30) {
    grown = addCategory(grown);
  }
  const rows = [...grown.rows];
  block.forEach((cells, i) => {
    const old = rows[from.row + i];
    rows[from.row + i] = grown.columns.map((_, column) => cells[column - from.column] ?? old?.[column] ?? "");
  });
  return { ...grown, rows };
}

export const setCell = (draft: Draft, place: Place, text: string) => setCells(draft, place, [[text]]);

/** Everything is settled here, so that nothing is guessed again as someone types. */
export const sourceOf = ({ name, columns, rows, decimalMark }: Draft): Source => ({
  name: name.trim() || null,
  grid: JSON.stringify([columns.map(({ heading }) => heading), ...rows]),
  sideways: false,
  headerRow: 0,
  everyRow: true,
  decimalMark,
  columns: columns.map(({ role, lowerWins, oddAsMissing }, index) => ({ index, role, lowerWins, oddAsMissing })),
});
