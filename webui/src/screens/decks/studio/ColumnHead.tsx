import { Trash2 } from "lucide-react";
import { IconButton } from "../../../kit/ui/Button";
import { headingOf, type Role, removeColumn, setColumn } from "./draft";
import type { Editing } from "./useDraft";

/** A category's direction is chosen with its role. */
const uses = (): [string, string][] => [
  ["CATEGORY", t`Highest wins`],
  ["LOWER", t`Lowest wins`],
  ["NAME", t`Card’s name`],
  ["TEXT", t`Line of text`],
  ["LEFT_OUT", t`Left out`],
];

/** A column's heading, and what it is for. */
export function ColumnHead({ draft, change, at, faulty }: Editing & { at: number; faulty: boolean }) {
  const column = draft.columns[at];
  if (!column || column.role === "PICTURE") return <b>{t`Picture`}</b>;
  const { heading, role, lowerWins } = column;
  const name = headingOf(draft, at);
  const choose = (use: string) =>
    change((now) =>
      setColumn(now, at, { role: (use === "LOWER" ? "CATEGORY" : use) as Role, lowerWins: use === "LOWER" }),
    );
  return (
    <div className="studio-head">
      <input
        className="input"
        aria-label={t`Heading of column ${at + 1}`}
        aria-invalid={faulty}
        data-place={`-1:${at}`}
        value={heading}
        onChange={({ target: { value } }) => change((now) => setColumn(now, at, { heading: value }), `heading ${at}`)}
      />
      <IconButton
        label={t({ message: `Remove ${name}`, context: "a column" })}
        onClick={() => change((now) => removeColumn(now, at))}
      >
        <Trash2 />
      </IconButton>
      <select
        className="input"
        aria-label={t`Use of ${name}`}
        value={role === "CATEGORY" && lowerWins ? "LOWER" : role}
        onChange={(event) => choose(event.target.value)}
      >
        {uses().map(([use, label]) => (
          <option key={use} value={use}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}
