import { X } from "lucide-react";
import { useState } from "react";
import { send } from "../../api/client";
import { graphql } from "../../api/graphql";
import type { Seat } from "../../kit/live/game";
import { IconButton } from "../../kit/ui/Button";
import { Question } from "../../kit/ui/Dialog";
import { useTapGuard } from "./useTapGuard";

const RemovePlayer = graphql(`
  mutation RemovePlayer($id: ID!, $seat: Int!, $name: String) { removePlayer(gameId: $id, seat: $seat, name: $name) { id } }
`);

function AskFirst({ name, onYes, onNo }: { name: string; onYes: () => void; onNo: () => void }) {
  const yes = { children: t`Remove them`, look: "danger", style: useTapGuard(), onClick: onYes } as const;
  return (
    <Question title={t`Remove ${name}?`} no={t`Let them stay`} yes={yes} onClose={onNo}>
      <p>{t`They can still watch, but cannot sit down again unless you let them back in.`}</p>
    </Question>
  );
}

type Props = { id: string; seat: Seat; run: (action: () => Promise<unknown>) => void };

/** The host's X on a seat. A bot goes at once, and a person only after a question. */
export function RemoveButton({ id, seat: { index, name, level }, run }: Props) {
  const [asking, setAsking] = useState(false);
  const guard = useTapGuard(index);

  function remove() {
    setAsking(false);
    run(() => send(RemovePlayer, { id, seat: index, name }));
  }

  return (
    <>
      <IconButton label={t`Remove ${name}`} style={guard} onClick={level ? remove : () => setAsking(true)}>
        <X />
      </IconButton>
      {asking && <AskFirst name={name} onYes={remove} onNo={() => setAsking(false)} />}
    </>
  );
}
