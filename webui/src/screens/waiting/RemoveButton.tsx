import { X } from "lucide-react";
import { useState } from "react";
import { send } from "../../api/client";
import { graphql } from "../../api/graphql";
import type { Seat } from "../../kit/live/game";
import { Button, IconButton } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { useTapGuard } from "./useTapGuard";

const RemovePlayer = graphql(`
  mutation RemovePlayer($id: ID!, $seat: Int!, $name: String) { removePlayer(gameId: $id, seat: $seat, name: $name) { id } }
`);

function Question({ name, onYes, onNo }: { name: string; onYes: () => void; onNo: () => void }) {
  const guard = useTapGuard();
  return (
    <Dialog title={t`Remove ${name}?`} onClose={onNo}>
      <p>{t`They can still watch, but cannot sit down again unless you let them back in.`}</p>
      <div className="row">
        <Button look="primary" data-autofocus onClick={onNo}>
          {t`Let them stay`}
        </Button>
        <Button look="danger" style={guard} onClick={onYes}>
          {t`Remove them`}
        </Button>
      </div>
    </Dialog>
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
      {asking && <Question name={name} onYes={remove} onNo={() => setAsking(false)} />}
    </>
  );
}
