import { type SubmitEvent, useState } from "react";
import { send } from "../../api/client";
import { codeOf } from "../../api/errors";
import { graphql } from "../../api/graphql";
import { passphrase, useServer } from "../../api/server";
import { useAction } from "../../api/useAction";
import type { Game } from "../../kit/live/game";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { Switch } from "../../kit/ui/fields";
import { Notice } from "../../kit/ui/Notice";
import { PassphraseField } from "../setup/PassphraseField";

const ListGame = graphql(`
  mutation ListGame($id: ID!, $listed: Boolean!, $passphrase: String) {
    listGame(id: $id, listed: $listed, passphrase: $passphrase) { id }
  }
`);

const list = (id: string, listed: boolean) => send(ListGame, { id, listed, passphrase: passphrase.get() || null });

function PassphraseDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const { run, busy, problem } = useAction();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    run(() => list(id, true).then(onClose));
  }

  return (
    <Dialog title={t`List the table`} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <PassphraseField
          required
          data-autofocus
          hint={t`This server needs it to list a table that someone else opened. Ask whoever runs the server.`}
        />
        <Notice tone="danger">{problem}</Notice>
        <Button look="primary" type="submit" aria-busy={busy}>
          {t`List it`}
        </Button>
      </form>
    </Dialog>
  );
}

/** The host's switch for the lobby, which asks for the server's passphrase if the server does. */
export function Listing({ game }: { game: Game }) {
  const server = useServer();
  const [asking, setAsking] = useState(false);
  const { run, problem } = useAction();
  if (!server?.lobby) return null;

  async function change(listed: boolean) {
    try {
      await list(game.id, listed);
    } catch (error) {
      if (!listed || !server?.needsPassphrase || codeOf(error) !== "FORBIDDEN") throw error;
      setAsking(true);
    }
  }

  return (
    <>
      <Switch
        label={t`List in the lobby`}
        hint={t`Anyone on this server can then join.`}
        checked={game.listed}
        onChange={(listed) => run(() => change(listed))}
      />
      <Notice tone="danger">{problem}</Notice>
      {asking && <PassphraseDialog id={game.id} onClose={() => setAsking(false)} />}
    </>
  );
}
