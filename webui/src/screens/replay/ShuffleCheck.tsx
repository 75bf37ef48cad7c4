import { Check, Minus, X } from "lucide-react";
import { type ComponentProps, use, useMemo } from "react";
import { witnessOf } from "../../api/witness";
import { type Course, checkShuffle, type Verdict } from "../../kit/record/checkShuffle";
import { ReplayParts } from "../../kit/replay/replay";
import { Notice } from "../../kit/ui/Notice";

const verdicts = (): Record<Verdict, { tone: ComponentProps<typeof Notice>["tone"]; text: string }> => ({
  fair: { tone: "good", text: t`The shuffle checks out. It was fixed before you added your own random value.` },
  consistent: { tone: "info", text: t`The record agrees with itself, but this browser cannot vouch for all of it.` },
  altered: { tone: "danger", text: t`This record fails the check: it was altered, or not dealt as promised.` },
  rigged: { tone: "warning", text: t`This game was rigged: its deals were chosen, not shuffled.` },
  "no seed": { tone: "warning", text: t`This record has no seed, so there is no shuffle to check.` },
});

const signs = () => ({
  passed: <Check role="img" aria-label={t`Passed:`} />,
  failed: <X role="img" aria-label={t`Failed:`} />,
  unchecked: <Minus role="img" aria-label={t`Not checked:`} />,
});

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
    <section className="panel stack" aria-label={t`Shuffle check`}>
      <h2>{t`Was the shuffle fair?`}</h2>
      <Notice tone={verdicts()[verdict].tone}>{verdicts()[verdict].text}</Notice>
      {findings.length > 0 && (
        <>
          <ul className="findings plain-list">
            {findings.map(({ result, text }) => (
              <li key={text} data-result={result}>
                {signs()[result]} {text}
              </li>
            ))}
          </ul>
          <small className="soft">
            <Trans>
              Worked out in this browser; the server replayed the moves. It cannot show that nobody looked at the hands,
              or that the server did not hold the last seat to add a random value. This page comes from the server too:
              to rely on neither, download the record and run <code>cardroom verify</code>.
            </Trans>
          </small>
        </>
      )}
    </section>
  );
}
