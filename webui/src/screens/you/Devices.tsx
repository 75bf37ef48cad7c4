import { i18n } from "@lingui/core";
import { useState } from "react";
import { send } from "../../api/client";
import { type Device, type Keys, SignOut, signOut } from "../../api/devices";
import type { Guest } from "../../api/guest";
import { useAction } from "../../api/useAction";
import { Button } from "../../kit/ui/Button";
import { Question } from "../../kit/ui/Dialog";
import { Notice } from "../../kit/ui/Notice";

type Props = { guest: Guest; keys: Keys; onChange: () => void };

const nameOf = (device: Device) => (device.current ? t`This device` : device.label || t`Unnamed device`);

export const moment = (time: string) => i18n.date(time, { dateStyle: "medium", timeStyle: "short" });

function Leaving({ guest, keys, onClose }: Pick<Props, "guest" | "keys"> & { onClose: () => void }) {
  const { run, busy, problem } = useAction();
  const { name } = guest;
  const onlyWay = keys.devices.length === 1 && !keys.recoveryCodeMadeAt;
  const children = onlyWay ? t`Sign out for good` : t`Sign out`;
  const yes = { children, look: "danger", "aria-busy": busy, onClick: () => run(() => signOut(guest)) } as const;
  return (
    <Question title={t`Sign out here?`} no={t`Stay`} yes={yes} onClose={onClose}>
      <p>{t`This browser then keeps nothing of ${name}.`}</p>
      {onlyWay ? (
        <Notice tone="warning">
          {t`This is your only way in: your seats, decks, history and rating would be lost for good. To keep them, first make a recovery code or use another device.`}
        </Notice>
      ) : (
        <p className="soft">
          {keys.devices.length === 1
            ? t`Only your recovery code can bring you back, so be sure that you have it.`
            : t`A code from one of your other devices brings you back.`}
        </p>
      )}
      <Notice tone="danger">{problem}</Notice>
    </Question>
  );
}

function Dismissing({ device, onClose }: { device: Device; onClose: () => void }) {
  const { run, busy, problem } = useAction();
  const onClick = () => run(() => send(SignOut, { device: device.id }).then(onClose));
  const yes = { children: t`Sign it out`, look: "danger", "aria-busy": busy, onClick } as const;
  return (
    <Question
      title={t`Sign that device out?`}
      no={t({ message: "Keep it", context: "a device" })}
      yes={yes}
      onClose={onClose}
    >
      <b className="device-name">{nameOf(device)}</b>
      <p>{t`Within seconds, it can no longer play as you or see your cards.`}</p>
      <Notice tone="warning">
        {device.holdsRecoveryCode && t`It has had your recovery code, so that ends too. Make a new one afterwards.`}
      </Notice>
      <Notice tone="danger">{problem}</Notice>
    </Question>
  );
}

export function Devices({ guest, keys, onChange }: Props) {
  const [asked, setAsked] = useState<Device | null>(null);
  const hereFirst = [...keys.devices].sort((a, b) => Number(b.current) - Number(a.current));

  // The question speaks of the other ways in, which may have changed since the page opened.
  function ask(device: Device | null) {
    setAsked(device);
    onChange();
  }

  return (
    <>
      <ul className="devices plain-list">
        {hereFirst.map((device) => (
          <li key={device.id} className="row">
            <div id={`device-${device.id}`}>
              <b className="device-name">{nameOf(device)}</b>
              {device.addedAt && <small className="soft">{t`Added ${moment(device.addedAt)}`}</small>}
              {device.usedAt && !device.current && (
                <small className="soft">{t`Last used ${moment(device.usedAt)}`}</small>
              )}
            </div>
            <Button
              look="danger"
              aria-describedby={`device-${device.id}`}
              onClick={() => ask(device)}
            >{t`Sign out`}</Button>
          </li>
        ))}
      </ul>
      {asked?.current && <Leaving guest={guest} keys={keys} onClose={() => setAsked(null)} />}
      {asked && !asked.current && <Dismissing device={asked} onClose={() => ask(null)} />}
    </>
  );
}
