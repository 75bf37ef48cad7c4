import { Lock } from "lucide-react";
import { root } from "../../api/address";
import { shareLink } from "../../api/invitation";
import { useServer } from "../../api/server";
import { CopyField } from "../../kit/ui/CopyField";
import { Notice } from "../../kit/ui/Notice";
import { QrCode } from "../../kit/ui/QrCode";
import { Panel } from "./Panel";
import { joinPath, type Room } from "./room";

/** What goes on the board: the code, where to type it, and the QR code that spares both. */
export function WayIn({ room }: { room: Room }) {
  const server = useServer();
  if (!server) return null;
  const address = shareLink(server, "/join").url.replace(/^https?:\/\//, "");
  if (room.locked) {
    return (
      <p className="way-in-locked row">
        <Lock /> {t`The room is locked.`}
      </p>
    );
  }
  return (
    <div className="way-in">
      <QrCode text={shareLink(server, joinPath(room)).url} label={t`QR code of the room’s link`} />
      <p>
        <Trans>
          Scan, or go to <b>{address}</b> and type
        </Trans>{" "}
        <strong className="room-code">{room.code}</strong>
      </p>
    </div>
  );
}

export function Invite({ room }: { room: Room }) {
  const server = useServer();
  const link = server && shareLink(server, joinPath(room));
  const command = `cardroom --listen 0.0.0.0:${root.port || 8080}`;
  return (
    <Panel title={t`Invite people`}>
      <WayIn room={room} />
      {link && !room.locked && <CopyField label={t`Link to the room`} value={link.url} />}
      {link && !link.reachable && (
        <Notice>
          <Trans>
            To let your network in, stop Cardroom and start it again with <code>{command}</code>. The room will still be
            here.
          </Trans>
        </Notice>
      )}
    </Panel>
  );
}
