import { encode } from "uqr";
import { shareLink } from "../../api/invitation";
import { useServer } from "../../api/server";
import { CopyField } from "../../kit/ui/CopyField";
import { Notice } from "../../kit/ui/Notice";

function QrCode({ text }: { text: string }) {
  const { size, data } = encode(text, { border: 3, ecc: "M" });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t`QR code of the invitation`}>
      <path d={squares} />
    </svg>
  );
}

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
          <QrCode text={url} />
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
