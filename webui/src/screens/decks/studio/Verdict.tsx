import { Button } from "../../../kit/ui/Button";
import { Notice } from "../../../kit/ui/Notice";
import { cardName, columnWith, type Draft, headingOf, type Place, setCell, setColumn } from "./draft";
import type { Answer, Check, Problem } from "./reading";
import type { Editing } from "./useDraft";

const mostShown = 4;

function withAnswer(draft: Draft, { rowIndex, columnIndex: column }: Problem, answer: Answer): Draft {
  const { decimalMark, role, oddAsMissing, cell } = answer;
  if (decimalMark) return { ...draft, decimalMark };
  if (role) return setColumn(draft, column, { role });
  if (oddAsMissing) return setColumn(draft, column, { oddAsMissing });
  if (cell === null) return draft;
  return rowIndex > 0
    ? setCell(draft, { row: rowIndex - 1, column }, cell)
    : setColumn(draft, column, { heading: cell });
}

function wordsOf(draft: Draft, { rowIndex, columnIndex, reason, text }: Problem) {
  const [card, heading] = [cardName(draft, rowIndex - 1), headingOf(draft, columnIndex)];
  if (rowIndex > 0) return columnIndex >= 0 ? t`${card}, ${heading}: ${reason}.` : t`${card}: ${reason}.`;
  return columnIndex >= 0 ? t`${heading}: ${reason}.` : text;
}

type Props = Editing & { check: Check; stale: boolean; goTo: (place: Place) => void };

/** What stands in the way of a deck, with the answers on offer; or else how it will play. */
export function Verdict({ draft, change, check, stale, goTo }: Props) {
  const { problems, notes, deck, cardRows } = check;
  const names = Math.max(0, columnWith(draft, "NAME"));
  const categories = draft.columns.flatMap(({ role }, at) => (role === "CATEGORY" ? at : []));
  const show = (row: number, column: number) => <Button onClick={() => goTo({ row, column })}>{t`Show it`}</Button>;
  return (
    <>
      <Notice tone="warning">
        {problems.length > 0 && (
          <>
            <b>{t`To mend first`}</b>
            <ul className="studio-problems plain-list">
              {problems.slice(0, mostShown).map((problem) => (
                <li key={problem.text}>
                  <p>{wordsOf(draft, problem)}</p>
                  <div className="row">
                    {problem.choices.map((answer) => (
                      <Button
                        key={answer.label}
                        // The problem may be another's by now.
                        aria-disabled={stale}
                        onClick={() => !stale && change((now) => withAnswer(now, problem, answer))}
                      >
                        {answer.label}
                      </Button>
                    ))}
                    {(problem.rowIndex > 0 || problem.columnIndex >= 0) &&
                      show(Math.max(-1, problem.rowIndex - 1), problem.columnIndex < 0 ? names : problem.columnIndex)}
                  </div>
                </li>
              ))}
            </ul>
            {problems.length > mostShown && <p>{t`More will show here as you mend these.`}</p>}
          </>
        )}
      </Notice>
      <Notice tone="good">
        {deck && (
          <>
            <b>{plural(deck.cardCount, { one: "# card, ready to play.", other: "# cards, ready to play." })}</b>{" "}
            {deck.forecast.length}
          </>
        )}
      </Notice>
      <Notice>
        {(notes.length > 0 || (deck && deck.forecast.flaws.length > 0)) && (
          <ul className="studio-problems plain-list">
            {deck?.forecast.flaws.map(({ text, card, category }) => (
              <li key={text}>
                <p>{text}</p>
                {card !== null && show((cardRows[card] ?? 1) - 1, names)}
                {category !== null && show(-1, categories[category] ?? 0)}
              </li>
            ))}
            {[...new Set(notes)].map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        )}
      </Notice>
    </>
  );
}
