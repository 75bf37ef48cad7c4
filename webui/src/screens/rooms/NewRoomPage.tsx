import { type SubmitEvent, useState } from "react";
import { useLocation } from "wouter";
import { send, takeName } from "../../api/client";
import { graphql } from "../../api/graphql";
import { typedName } from "../../api/guest";
import { once } from "../../api/once";
import { passphrase, useServer } from "../../api/server";
import { useAction } from "../../api/useAction";
import { Page } from "../../kit/page/Page";
import { Button } from "../../kit/ui/Button";
import { Field, Switch } from "../../kit/ui/fields";
import { Notice } from "../../kit/ui/Notice";
import { NameField } from "../setup/NameField";
import { PassphraseField } from "../setup/PassphraseField";
import { JoinRoom } from "./JoinPage";

const CreateRoom = graphql(`
  mutation CreateRoom($name: String!, $passphrase: String, $key: String) {
    createRoom(name: $name, passphrase: $passphrase, key: $key) { id code }
  }
`);

export function NewRoomPage() {
  const [, navigate] = useLocation();
  const server = useServer();
  const [name, setName] = useState("");
  const [organiser, setOrganiser] = useState(typedName);
  const [plays, setPlays] = useState(false);
  const { run, busy, problem } = useAction();

  async function create(key: string) {
    await takeName(organiser.trim());
    const { createRoom: room } = await send(CreateRoom, { name, key, passphrase: passphrase.get() || null });
    if (plays) await send(JoinRoom, { code: room.code });
    navigate(`/r/${room.id}`, { replace: true });
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    run(() => once("room", name, create));
  }

  return (
    <Page title={t`Make a room`} narrow>
      <h1>{t`Make a room`}</h1>
      <p className="soft">
        {t`A room keeps a class, a club or a family together, with one code for everybody, standings that last, and tournaments.`}
      </p>
      <form className="panel stack" onSubmit={submit}>
        <Field
          label={t`Name of the room`}
          placeholder={t`Class 7B`}
          required
          autoFocus
          autoComplete="off"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <NameField required value={organiser} onChange={setOrganiser} />
        {server?.needsPassphrase && <PassphraseField required autoFocus={false} />}
        <Switch label={t`I play too`} hint={t`You organise it either way.`} checked={plays} onChange={setPlays} />
        <Notice tone="danger">{problem}</Notice>
        <Button look="primary" type="submit" aria-busy={busy}>{t`Make the room`}</Button>
      </form>
    </Page>
  );
}
