import "./data.css";
import { Download, Trash2 } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import type { Guest } from "../../../api/guest";
import { stored, useStored } from "../../../api/stored";
import { useAction } from "../../../api/useAction";
import { Button } from "../../../kit/ui/Button";
import { Dialog, Question } from "../../../kit/ui/Dialog";
import { download } from "../../../kit/ui/download";
import { Notice } from "../../../kit/ui/Notice";
import { deletePlayer, fetchData } from "./playerData";
import { WhatStays } from "./WhatStays";

/** It is set once the browser has forgotten the player, for which every screen begins anew. */
const deleted = stored("deleted", false, "sessionStorage");

function Deleting({ guest, onClose }: { guest: Guest; onClose: () => void }) {
  const { run, busy, problem } = useAction();
  const { name } = guest;
  const onClick = () => run(() => deletePlayer(guest).then(() => deleted.set(true)));
  const yes = { children: t`Delete for good`, look: "danger", "aria-busy": busy, onClick } as const;
  return (
    <Question title={t`Delete this player?`} no={t`Keep`} yes={yes} onClose={onClose}>
      <p className="data-name">{t`This deletes ${name} on every device: your name, messages, decks, pictures, ratings and history. You leave every table and room. Nobody can undo it.`}</p>
      <h3>{t`What stays`}</h3>
      <WhatStays />
      <Notice tone="danger">{problem}</Notice>
    </Question>
  );
}

function Actions({ guest }: { guest: Guest }) {
  const [asking, setAsking] = useState(false);
  const { run, busy, problem } = useAction();
  const save = () => run(async () => download("cardroom-player.zip", "application/zip", await fetchData(guest)));
  return (
    <section className="panel stack" aria-labelledby="your-data">
      <h2 id="your-data">{t`Your data`}</h2>
      <p className="soft">
        <Trans>
          Take a copy of everything that this server has about you, or have it deleted.{" "}
          <Link href="/privacy">What is stored, and who sees it</Link>
        </Trans>
      </p>
      <div className="row buttons">
        <Button aria-busy={busy} onClick={save}>
          <Download /> {t`Download my data`}
        </Button>
        <Button look="danger" aria-haspopup="dialog" onClick={() => setAsking(true)}>
          <Trash2 /> {t`Delete me`}
        </Button>
      </div>
      <Notice tone="danger">{problem}</Notice>
      {asking && <Deleting guest={guest} onClose={() => setAsking(false)} />}
    </section>
  );
}

export function YourData({ guest }: { guest: Guest | null }) {
  const close = () => deleted.set(false);
  return (
    <>
      {guest && <Actions key={guest.token} guest={guest} />}
      {useStored(deleted) && (
        <Dialog title={t`Deleted`} onClose={close}>
          <p>{t`The server has deleted that player, and this browser has forgotten them.`}</p>
          <Button look="primary" data-autofocus onClick={close}>{t`Go on`}</Button>
        </Dialog>
      )}
    </>
  );
}
