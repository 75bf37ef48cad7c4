import "./DeviceCode.css";
import { useEffect, useState } from "react";
import { ask, send } from "../../api/client";
import { codePath, type Device, MyDevices } from "../../api/devices";
import { graphql } from "../../api/graphql";
import { shareLink } from "../../api/invitation";
import { useServer } from "../../api/server";
import { Button } from "../ui/Button";
import { Failure } from "../ui/Failure";
import { Loading, Notice } from "../ui/Notice";
import { QrCode } from "../ui/QrCode";

const CreateDeviceCode = graphql(`mutation CreateDeviceCode { createDeviceCode { code } }`);

const codeLife = 10 * 60_000;
const lookEvery = 2_000;

type Stage = { code?: string; error?: unknown; arrived?: Device; expired?: boolean };

const myDevices = async () => (await ask(MyDevices, {})).me?.devices ?? [];

/** Makes a code, and follows it until a device has taken it or it is too old. */
async function offer(show: (stage: Stage) => void, signal: AbortSignal) {
  const until = Date.now() + codeLife;
  const [before, { createDeviceCode }] = await Promise.all([myDevices(), send(CreateDeviceCode, {})]);
  show(createDeviceCode);
  while (Date.now() < until) {
    await new Promise((resolve) => setTimeout(resolve, lookEvery));
    if (signal.aborted) return;
    const devices = await myDevices().catch(() => before);
    const arrived = devices.find(({ id }) => before.every((old) => old.id !== id));
    if (arrived) return show({ arrived });
  }
  show({ expired: true });
}

function Code({ code }: { code: string }) {
  const server = useServer();
  if (!server) return <Loading />;
  const { url, reachable } = shareLink(server, "/code");
  return (
    <div className="device-code stack">
      <p>
        {reachable ? (
          <Trans>
            On the other device, scan this, or open <b className="code-address">{url}</b> and type the code.
          </Trans>
        ) : (
          <Trans>
            In another browser, open <b className="code-address">{url}</b> and type the code.
          </Trans>
        )}
      </p>
      {reachable && <QrCode text={shareLink(server, codePath(code)).url} label={t`QR code that signs in`} />}
      <p className="secret-code" translate="no">
        {code}
      </p>
      <p className="soft">{t`It works once, for ten minutes. Whoever uses it becomes you, so do not hand it to friends.`}</p>
      <Notice>{!reachable && t`For now this server can be reached from this computer only.`}</Notice>
    </div>
  );
}

function Offer({ onAgain }: { onAgain: () => void }) {
  const [{ code, error, arrived, expired }, setStage] = useState<Stage>({});
  useEffect(() => {
    const closed = new AbortController();
    offer(setStage, closed.signal).catch((error) => setStage({ error }));
    return () => closed.abort();
  }, []);

  const device = arrived?.label || t`Unnamed device`;
  return (
    <>
      {code && <Code code={code} />}
      {!(code || error || arrived || expired) && <Loading />}
      <Failure error={error} onRetry={onAgain} />
      <div role="status">
        <Notice tone="good">{arrived && t`You are now signed in there too: ${device}.`}</Notice>
        <Notice>{expired && t`The code has run out.`}</Notice>
      </div>
      {(arrived || expired) && <Button onClick={onAgain}>{t`Make another code`}</Button>}
    </>
  );
}

export function DeviceCode() {
  const [attempt, setAttempt] = useState(0);
  return <Offer key={attempt} onAgain={() => setAttempt(attempt + 1)} />;
}
