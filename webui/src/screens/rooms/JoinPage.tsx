import "./entrance.css";
import { type SubmitEvent, useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { useLocationProperty } from "wouter/use-browser-location";
import { ask, send, takeName } from "../../api/client";
import { graphql, type ResultOf } from "../../api/graphql";
import { currentGuest, switchTo, typedName } from "../../api/guest";
import { restoreGuests } from "../../api/identity";
import { useAction } from "../../api/useAction";
import { Page } from "../../kit/page/Page";
import { playerNamed } from "../../kit/setup/people";
import { Button } from "../../kit/ui/Button";
import { CodeField } from "../../kit/ui/CodeField";
import { Notice } from "../../kit/ui/Notice";
import { JoinForm } from "../waiting/JoinForm";

const RoomInvitation = graphql(
  `query RoomInvitation($code: String!) { roomInvitation(code: $code) { name locked roomId } }`,
);
export const JoinRoom = graphql(`mutation JoinRoom($code: String!) { joinRoom(code: $code) { id } }`);

type Invitation = ResultOf<typeof RoomInvitation>["roomInvitation"] & { code: string };

function CodeForm({ linked, onFound }: { linked: string; onFound: (invitation: Invitation) => void }) {
  const [typed, setTyped] = useState(linked);
  const { run, busy, problem } = useAction();

  async function lookUp() {
    // A whole link may have been pasted.
    const code = typed.slice(typed.indexOf("#") + 1);
    // A member whose browser has only its cookie left must not join as someone new.
    await restoreGuests();
    onFound({ ...(await ask(RoomInvitation, { code })).roomInvitation, code });
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: a link's code is looked up once
  useEffect(() => {
    if (linked) run(lookUp);
  }, []);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    run(lookUp);
  }

  return (
    <>
      <h1>{t`Join a room`}</h1>
      <form className="room-code-form panel stack" onSubmit={submit}>
        <CodeField
          label={t`Room code`}
          hint={t`Ten letters and digits, from the board or from the room’s organiser.`}
          autoFocus={!linked}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Notice tone="danger">{problem}</Notice>
        <Button look="primary" type="submit" aria-busy={busy}>{t`Find the room`}</Button>
      </form>
    </>
  );
}

function NameForm({ name: room, locked, code, roomId }: Invitation) {
  const [, navigate] = useLocation();
  const [present] = useState(() => (roomId ? (currentGuest()?.name ?? "") : typedName()));
  const [another, setAnother] = useState(false);

  const member = roomId && !another;

  async function join(name: string) {
    // On a shared computer, the next pupil must neither rename the last one nor go in as them.
    if (another) switchTo(await playerNamed(name));
    else await takeName(name);
    const { joinRoom } = await send(JoinRoom, { code });
    navigate(`/r/${joinRoom.id}`, { replace: true });
  }

  return (
    <>
      <header className="room-welcome felt">
        <p>{t({ message: "You are invited to", comment: "Stands above the room’s name." })}</p>
        <h1>
          <bdi>{room}</bdi>
        </h1>
      </header>
      <div className="panel stack room-entry">
        <Notice tone="warning">
          {locked && !member && t`This room is locked. You can join once its organiser unlocks it.`}
        </Notice>
        {member ? (
          <Button
            look="primary"
            autoFocus
            onClick={() => navigate(`/r/${roomId}`, { replace: true })}
          >{t`Go in as ${present}`}</Button>
        ) : (
          <JoinForm key={`${another}`} initialName={another ? "" : present} action={t`Join the room`} onJoin={join} />
        )}
        {present && !another && <Button look="quiet" onClick={() => setAnother(true)}>{t`I am not ${present}`}</Button>}
      </div>
      {!currentGuest() && (
        <p className="soft">
          <Trans>
            Already a member on another device? <Link href="/code">Sign in with a code</Link> to keep your place.
          </Trans>
        </p>
      )}
    </>
  );
}

function Entrance({ linked }: { linked: string }) {
  const [invitation, setInvitation] = useState<Invitation>();
  return invitation ? <NameForm {...invitation} /> : <CodeForm linked={linked} onFound={setInvitation} />;
}

export function JoinPage() {
  const linked = useLocationProperty(() => location.hash.slice(1));
  return (
    <Page title={t`Join a room`} narrow>
      <Entrance key={linked} linked={linked} />
    </Page>
  );
}
