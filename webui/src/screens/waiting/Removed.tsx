import { Undo2 } from "lucide-react";
import { send } from "../../api/client";
import { graphql } from "../../api/graphql";
import { useAction } from "../../api/useAction";
import type { Game } from "../../kit/live/game";
import { Button } from "../../kit/ui/Button";
import { Notice } from "../../kit/ui/Notice";
import { useTapGuard } from "./useTapGuard";

const ReadmitPlayer = graphql(
  `mutation ReadmitPlayer($id: ID!, $name: String!) { readmitPlayer(gameId: $id, name: $name) { id } }`,
);

/** The people whom the host has removed, each with the way to take that back. */
export function Removed({ game: { id, removed } }: { game: Game }) {
  const { run, problem } = useAction();
  const guard = useTapGuard(removed);
  if (removed.length === 0) return null;
  return (
    <>
      <ul
        className="plain-list removed-people"
        aria-label={t({ message: "Removed", context: "heads a list of people" })}
      >
        {[...new Set(removed)].map((name) => (
          <li key={name}>
            <span>
              <Trans>{name} was removed.</Trans>
            </span>
            <Button style={guard} onClick={() => run(() => send(ReadmitPlayer, { id, name }))}>
              <Undo2 /> {t`Let back in`}
            </Button>
          </li>
        ))}
      </ul>
      <Notice tone="danger">{problem}</Notice>
    </>
  );
}
