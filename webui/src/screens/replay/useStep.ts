import { useEffect, useState } from "react";
import { useQuery } from "urql";
import type { ReplayPart, ReplaySource, Step, StepPage } from "../../kit/replay/replay";

const pageSize = 100;

type Position = { step: Step; page: StepPage };

/** The position at a version, and the move made from it. Until they arrive, the position shown before stays. */
export function useStep(query: ReplayPart["steps"], source: ReplaySource, version: number, last: number) {
  const [known, setKnown] = useState(new Map<number, Position>());
  const wanted = known.has(version) ? Math.min(version + 1, last) : version;
  const [{ data, error, fetching }, retry] = useQuery({
    query,
    variables: { ...source, from: wanted - (wanted % pageSize), first: pageSize },
    pause: known.has(wanted),
  });
  useEffect(() => {
    const page = data?.replay;
    if (page)
      setKnown((old) => new Map([...old, ...page.steps.map((step) => [step.version, { step, page }] as const)]));
  }, [data]);

  const [shown, setShown] = useState<Position>();
  const position = known.get(version) ?? shown;
  if (position !== shown) setShown(position);
  const nextMove = position && known.get(position.step.version + 1)?.step.move?.notation;
  return { position, nextMove, error: known.has(wanted) || fetching ? undefined : error, retry };
}
