import { Check, Minus, X } from "lucide-react";
import { use, useMemo } from "react";
import { witnessOf } from "../../api/witness";
import { type Course, checkShuffle } from "../../kit/record/checkShuffle";
import { ReplayParts } from "../../kit/replay/replay";
import { Notice } from "../../kit/ui/Notice";

const verdicts = {
  fair: { tone: "good", text: "The shuffle checks out. It was fixed before you added your own random value." },
  consistent: { tone: "info", text: "The record agrees with itself, but this browser cannot vouch for all of it." },
  altered: { tone: "danger", text: "This record fails the check: it was altered, or not dealt as promised." },
  rigged: { tone: "warning", text: "This game was rigged: its deals were chosen, not shuffled." },
  "no seed": { tone: "warning", text: "This record has no seed, so there is no shuffle to check." },
} as const;

const signs = {
  passed: { Icon: Check, label: "Passed:" },
  failed: { Icon: X, label: "Failed:" },
  unchecked: { Icon: Minus, label: "Not checked:" },
};

type Props = { record: string; course: Course; gameId?: string };

export function ShuffleCheck({ record, course, gameId }: Props) {
  const parts = use(ReplayParts);
  const { verdict, findings } = useMemo(
    () =>
      checkShuffle(
        record,
        parts.map((part) => part.dealing),
        course,
        gameId ? witnessOf(gameId) : null,
      ),
    [record, parts, course, gameId],
  );
  return (
    <section className="panel stack" aria-label="Shuffle check">
      <h2>Was the shuffle fair?</h2>
      <Notice tone={verdicts[verdict].tone}>{verdicts[verdict].text}</Notice>
      {findings.length > 0 && (
        <>
          <ul className="findings plain-list">
            {findings.map(({ result, text }) => {
              const { Icon, label } = signs[result];
              return (
                <li key={text} data-result={result}>
                  <Icon role="img" aria-label={label} /> {text}
                </li>
              );
            })}
          </ul>
          <small className="soft">
            Worked out in this browser; the server replayed the moves. It cannot show that nobody looked at the hands,
            or that the server did not hold the last seat to add a random value. This page comes from the server too: to
            rely on neither, download the record and run <code>cardroom verify</code>.
          </small>
        </>
      )}
    </section>
  );
}
