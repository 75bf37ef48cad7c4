import { useState } from "react";
import { send } from "../../api/client";
import { graphql } from "../../api/graphql";
import { useAction } from "../../api/useAction";
import { useLive } from "../../kit/live/live";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { Notice } from "../../kit/ui/Notice";
import { useTapGuard } from "./useTapGuard";

const HandOverTable = graphql(
  `mutation HandOverTable($id: ID!, $name: String!) { handOver(gameId: $id, name: $name) { id } }`,
);

function Heirs({ id, names, onDone }: { id: string; names: string[]; onDone: () => void }) {
  const { run, problem } = useAction();
  const guard = useTapGuard(names.length);
  return (
    <>
      <p className="soft">{t`The host adds bots, removes players and starts the game. You keep your seat.`}</p>
      {names.map((name) => (
        <Button key={name} style={guard} onClick={() => run(() => send(HandOverTable, { id, name }).then(onDone))}>
          {t`Make ${name} the host`}
        </Button>
      ))}
      <Notice tone="danger">{problem}</Notice>
    </>
  );
}

/** Lets the host pass the table to another person at it. */
export function HandOver() {
  const { game } = useLive();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const names = game.seats.filter(({ index, level }) => !level && index !== game.host).map(({ name }) => name);
  if (names.length === 0) return null;
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t`Hand the table over`}
      </Button>
      {open && (
        <Dialog title={t`Hand the table over`} onClose={close}>
          <Heirs id={game.id} names={names} onDone={close} />
        </Dialog>
      )}
    </>
  );
}
