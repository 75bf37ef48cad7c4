import "../../kit/settings/DeviceCode.css";
import { Download, Printer } from "lucide-react";
import { useEffect, useState } from "react";
import { createPortal } from "react-dom";
import { send } from "../../api/client";
import { codePath } from "../../api/devices";
import { graphql } from "../../api/graphql";
import { shareLink } from "../../api/invitation";
import { useServer } from "../../api/server";
import { useHoldUpgrade } from "../../api/upgrade";
import { useAction } from "../../api/useAction";
import { Button } from "../../kit/ui/Button";
import { Dialog, Question } from "../../kit/ui/Dialog";
import { download } from "../../kit/ui/download";
import { Notice } from "../../kit/ui/Notice";
import { QrCode } from "../../kit/ui/QrCode";
import { moment } from "./Devices";

const CreateRecoveryCode = graphql(`mutation CreateRecoveryCode { createRecoveryCode { code } }`);

/** The code on the screen, and as the page to print. */
function Sheet({ name, code }: { name: string; code: string }) {
  const server = useServer() ?? { publicUrl: null, networkUrl: null };
  useEffect(() => {
    document.body.toggleAttribute("data-recovery-sheet", true);
    return () => document.body.removeAttribute("data-recovery-sheet");
  }, []);

  const { url } = shareLink(server, "/code");
  const title = t`Cardroom recovery code for ${name}`;
  const use = t`To sign in on any device, open ${url} and type this code.`;
  const care = t`Keep it safe: whoever has it can play as you. It works until you make a new one.`;
  const shown = (
    <p className="secret-code recovery-code" translate="no">
      {code}
    </p>
  );
  const save = () => download(`cardroom-${name}.txt`, "text/plain", `${[title, code, use, care].join("\n\n")}\n`);

  return (
    <>
      <p>{t`Save it, print it or write it down now. It is shown only this once.`}</p>
      {shown}
      <p className="soft">{care}</p>
      <div className="row buttons">
        <Button look="primary" onClick={save}>
          <Download /> {t`Save as a file`}
        </Button>
        <Button onClick={() => print()}>
          <Printer /> {t`Print`}
        </Button>
      </div>
      {createPortal(
        <div className="recovery-sheet stack">
          <h1>{title}</h1>
          {shown}
          <p>{use}</p>
          <QrCode text={shareLink(server, codePath(code)).url} label={t`QR code that signs in`} />
          <p>{care}</p>
        </div>,
        document.body,
      )}
    </>
  );
}

type Props = { name: string; madeAt: string | null; onChange: () => void };

export function Recovery({ name, madeAt, onChange }: Props) {
  const [asking, setAsking] = useState(false);
  const [code, setCode] = useState<string | null>(null);
  useHoldUpgrade(code !== null);
  const { run, busy, problem } = useAction();

  const make = () =>
    run(async () => {
      setAsking(false);
      setCode((await send(CreateRecoveryCode, {})).createRecoveryCode.code);
      onChange();
    });

  return (
    <section className="panel stack" aria-labelledby="recovery">
      <h2 id="recovery">{t`Recovery code`}</h2>
      <p className="soft">
        {madeAt
          ? t`Yours was made on ${moment(madeAt)}. If it is lost, or someone else has seen it, make a new one.`
          : t`If you lose your devices, a recovery code is the only way back to your seats, decks and history.`}
      </p>
      <Button aria-busy={busy} onClick={madeAt ? () => setAsking(true) : make}>
        {madeAt ? t`Make a new recovery code` : t`Make a recovery code`}
      </Button>
      <Notice tone="danger">{problem}</Notice>
      {asking && (
        <Question
          title={t`Make a new recovery code?`}
          no={t`Keep the old one`}
          yes={{ children: t`Make a new one`, onClick: make }}
          onClose={() => setAsking(false)}
        >
          <p>{t`The old one stops working at once. Your devices stay signed in.`}</p>
        </Question>
      )}
      {code && (
        <Dialog title={t`Your recovery code`} onClose={() => setCode(null)}>
          <Sheet name={name} code={code} />
        </Dialog>
      )}
    </section>
  );
}
