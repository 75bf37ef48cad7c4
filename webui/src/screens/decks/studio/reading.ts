import { useEffect, useState } from "react";
import { base64Of } from "../../../api/base64";
import { ask } from "../../../api/client";
import { graphql, type ResultOf } from "../../../api/graphql";
import { DeckFields } from "../../../games/trumps/deck/deck";
import { completed, type Draft, type Source, sourceOf } from "./draft";

const ProblemFields = graphql(`
  fragment ProblemFields on DeckProblem {
    rowIndex columnIndex text reason
    choices { label sideways headerRow everyRow decimalMark role oddAsMissing cell }
  }
`);

const ReadSource = graphql(
  `query ReadSource($source: DeckSource!) {
    previewDeck(source: $source) {
      name sheets sheet grid sideways headerRow cardRows decimalMark notes
      columns { heading role lowerWins }
      problems { ...ProblemFields }
    }
  }`,
  [ProblemFields],
);

const CheckDraft = graphql(
  `query CheckDraft($source: DeckSource!, $withCards: Boolean!) {
    previewDeck(source: $source) {
      cardRows decimalMark notes
      problems { ...ProblemFields }
      deck { cardCount forecast { length flaws { text card category } } }
      draft @include(if: $withCards) { ...DeckFields }
    }
  }`,
  [ProblemFields, DeckFields],
);

export type Problem = ResultOf<typeof ProblemFields>;
export type Answer = Problem["choices"][number];
export type Check = ResultOf<typeof CheckDraft>["previewDeck"];

/** A source as it was read. Its questions are those that making a draft of it would answer unasked. */
export type Proposal = { source: Source; grid: string[][]; questions: Problem[]; draft: Draft };

const aboutLayout = ({ sideways, headerRow, everyRow }: Answer) => (sideways ?? headerRow ?? everyRow) !== null;

export async function propose(source: Source): Promise<Proposal> {
  const { previewDeck: read } = await ask(ReadSource, { source });
  const grid: string[][] = JSON.parse(read.grid);
  if (read.cardRows.length === 0 && read.sheets.length < 2 && !read.problems.some(({ choices }) => choices.length)) {
    throw new Error(read.problems.map(({ text }) => text).join(" "));
  }
  const cardRows = new Set(read.cardRows);
  // A question about one card's cell, or about the decimal mark, is asked again in the grid.
  const questions = read.problems.filter(({ rowIndex, choices }) =>
    choices.some((answer) => aboutLayout(answer) || (!cardRows.has(rowIndex) && answer.decimalMark === null)),
  );
  // What is wrong with the file, and not with a card, would otherwise be gone with the file.
  const faults = read.problems.filter(
    (problem) => problem.choices.length === 0 && problem.columnIndex < 0 && !cardRows.has(problem.rowIndex),
  );
  const { name, sheets, sheet, sideways, headerRow, decimalMark } = read;
  const notes = [...faults.map(({ text }) => text), ...read.notes];
  const draft = completed({
    name,
    decimalMark,
    columns: read.columns.map((column, i) => ({
      ...column,
      oddAsMissing: source.columns?.find(({ index }) => index === i)?.oddAsMissing ?? undefined,
    })),
    rows: read.cardRows.map((row) => grid[row] ?? []),
    layout: { source, sheets, sheet, sideways, headerRow, notes, firstRows: grid.slice(0, Math.max(8, headerRow + 3)) },
  });
  return { source, grid, questions, draft };
}

/** The source with a question answered. */
export function answered({ source, grid }: Proposal, { rowIndex, columnIndex }: Problem, answer: Answer): Source {
  const { sideways, headerRow, everyRow, decimalMark, role, oddAsMissing, cell } = answer;
  const columns = source.columns ?? [];
  const own = { ...columns.find(({ index }) => index === columnIndex), index: columnIndex };
  const mend = cell === null ? [] : [{ column: columnIndex, from: grid[rowIndex]?.[columnIndex] ?? "", to: cell }];
  return {
    ...source,
    sideways: sideways ?? source.sideways,
    headerRow: headerRow ?? source.headerRow,
    everyRow: everyRow ?? source.everyRow,
    decimalMark: decimalMark ?? source.decimalMark,
    mends: [...(source.mends ?? []), ...mend],
    columns:
      role === null && oddAsMissing === null
        ? columns
        : [
            ...columns.filter(({ index }) => index !== columnIndex),
            { ...own, role: role ?? own.role, oddAsMissing: oddAsMissing ?? own.oddAsMissing },
          ],
  };
}

/** One past the server's limit: enough for it to refuse a larger file in its own words. */
export const mostSent = 2 ** 20 + 1;

/** Sends bytes, not text, since the server tells the encoding. */
export async function sourceOfFile(file: File): Promise<Source> {
  return { fileName: file.name, base64: await base64Of(file.slice(0, mostSent)) };
}

const typingPause = 400;
const retryPause = 3000;

/** What the server makes of a draft, once the typing pauses. Its rows count from the header. */
export function useCheck(draft: Draft, withCards: boolean) {
  const [state, setState] = useState<{ of?: Draft; check?: Check; error?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    const check = () =>
      ask(CheckDraft, { source: sourceOf(draft), withCards }).then(
        ({ previewDeck: check }) => wanted && setState({ of: draft, check }),
        (error) => {
          if (!wanted) return;
          setState({ of: draft, error });
          timer = setTimeout(check, retryPause);
        },
      );
    let timer = setTimeout(check, typingPause);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [draft, withCards]);
  // Its places would point at other cells.
  const moved = state.of?.rows.length !== draft.rows.length || state.of.columns.length !== draft.columns.length;
  return { check: moved ? undefined : state.check, error: state.error, stale: state.of !== draft };
}

export const problemsAt = (check: Check | undefined, row: number, column?: number) =>
  check?.problems.filter(
    ({ rowIndex, columnIndex }) => rowIndex === row + 1 && (column === undefined || columnIndex === column),
  ) ?? [];
