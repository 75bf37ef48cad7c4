import { useEffect, useState } from "react";
import { useQuery } from "urql";
import { type ReplaySource, type Step, StepsQuery } from "../../kit/replay/replay";

const pageSize = 100;

/** The position at a version, and the move made from it. Until they arrive, the position shown before stays. */
export function useStep(source: ReplaySource, version: number, last: number) {
  const [known, setKnown] = useState(new Map<number, Step>());
  const wanted = known.has(version) ? Math.min(version + 1, last) : version;
  const [{ data, error, fetching }, retry] = useQuery({
    query: StepsQuery,
    variables: { ...source, from: wanted - (wanted % pageSize), first: pageSize },
    pause: known.has(wanted),
  });
  useEffect(() => {
    if (data) setKnown((old) => new Map([...old, ...data.replay.steps.map((step) => [step.version, step] as const)]));
  }, [data]);

  const [shown, setShown] = useState<Step>();
  const step = known.get(version) ?? shown;
  if (step !== shown) setShown(step);
  const nextMove = step && known.get(step.version + 1)?.move?.notation;
  return { step, nextMove, error: known.has(wanted) || fetching ? undefined : error, retry };
}
