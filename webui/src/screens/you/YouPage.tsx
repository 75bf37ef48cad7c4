import "./YouPage.css";
import { Suspense, useState } from "react";
import { useQuery } from "urql";
import { takeName } from "../../api/client";
import { type Keys, MyDevices } from "../../api/devices";
import { type Guest, switchTo, useGuest } from "../../api/guest";
import { createGuest } from "../../api/identity";
import { withWords } from "../../api/language";
import { lazyLoad } from "../../api/lazyLoad";
import { Page } from "../../kit/page/Page";
import { AnotherDevice } from "../../kit/settings/AnotherDevice";
import { OtherPlayers } from "../../kit/settings/OtherPlayers";
import { Button, ButtonLink } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { Failure } from "../../kit/ui/Failure";
import { Loading } from "../../kit/ui/Notice";
import { JoinForm } from "../waiting/JoinForm";
import { Devices } from "./Devices";
import { Recovery } from "./Recovery";

const YourData = lazyLoad(async () => (await withWords("screens/you/data", import("./data/YourData"))).YourData);

type NamingProps = { title: string; initialName?: string; onName: (name: string) => Promise<void> };

/** A button that asks for a name. */
function Naming({ title, initialName = "", onName }: NamingProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {title}
      </Button>
      {open && (
        <Dialog title={title} onClose={close}>
          <JoinForm initialName={initialName} action={t`Save`} onJoin={(name) => onName(name).then(close)} />
        </Dialog>
      )}
    </>
  );
}

function Player({ guest }: { guest: Guest }) {
  const [{ data, error }, askAgain] = useQuery({ query: MyDevices });
  const refresh = () => askAgain();
  // The answer outlasts a failure to get it again, and so does an open question.
  const [keys, setKeys] = useState<Keys>();
  if (data?.me && data.me !== keys) setKeys(data.me);
  return (
    <>
      <h1>
        <Trans>You are {guest.name}</Trans>
      </h1>
      <div className="row buttons">
        <ButtonLink look="primary" href="/">{t`Find a game`}</ButtonLink>
        <Naming title={t`Change your name`} initialName={guest.name} onName={takeName} />
      </div>
      <Failure error={error} onRetry={refresh} />
      {!keys && !error && <Loading />}
      {keys && (
        <>
          <section className="panel stack" aria-labelledby="devices">
            <h2 id="devices">{t`Your devices`}</h2>
            <Devices guest={guest} keys={keys} onChange={refresh} />
            <AnotherDevice onClosed={refresh} />
          </section>
          <Recovery name={guest.name} madeAt={keys.recoveryCodeMadeAt} onChange={refresh} />
        </>
      )}
    </>
  );
}

export function YouPage() {
  const guest = useGuest();
  return (
    <Page title={t`You and your devices`} narrow>
      <div className="you-page stack">
        {guest ? (
          <Player key={guest.token} guest={guest} />
        ) : (
          <>
            <h1>{t`Nobody is signed in`}</h1>
            <p className="soft">{t`Start a game and you are a new player. If you have played before, a code brings you back.`}</p>
          </>
        )}
        <section className="panel stack" aria-labelledby="players">
          <h2 id="players">{t`Players on this device`}</h2>
          <OtherPlayers onChoose={switchTo} />
          <div className="row buttons">
            <ButtonLink href="/code">{t`Sign in with a code`}</ButtonLink>
            <Naming title={t`Add a new player`} onName={async (name) => switchTo(await createGuest(name))} />
          </div>
        </section>
        <Suspense>
          <YourData guest={guest} />
        </Suspense>
      </div>
    </Page>
  );
}
