import { shareLink } from "../../api/invitation";
import { useServer } from "../../api/server";
import { CopyField } from "../../kit/ui/CopyField";
import { Notice } from "../../kit/ui/Notice";
import { QrCode } from "../../kit/ui/QrCode";

export function Invitation({ id }: { id: string }) {
  const server = useServer();
  if (!server) return null;
  const { url, reachable } = shareLink(server, `/g/${id}`);
  const command = `cardroom --listen 0.0.0.0:${location.port || 8080}`;
  return (
    <section className="panel stack" aria-labelledby="invite">
      <h2 id="invite">{t`Invite friends`}</h2>
      <CopyField label={t`Invitation link`} value={url} />
      {reachable ? (
        <div className="invitation-code row">
          <QrCode text={url} label={t`QR code of the invitation`} />
          <p className="soft">
            {t`Send the link, or let them scan the code. They type a name and are seated.`}{" "}
            {url.startsWith(`${server.networkUrl}/`) && t`They must be on the same network as this server.`}
          </p>
        </div>
      ) : (
        <Notice>
          <Trans>
            For now, this link works only on this computer. To let friends on your network in, stop Cardroom and start
            it again with <code>{command}</code>. This table will still be here, with a link and a QR code that work for
            them.
          </Trans>
        </Notice>
      )}
    </section>
  );
}
