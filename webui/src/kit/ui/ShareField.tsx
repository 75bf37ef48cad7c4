import { shareLink } from "../../api/invitation";
import { useServer } from "../../api/server";
import { CopyField } from "./CopyField";

/** The link to one of the app's pages, at an address that works for other people if there is one. */
export function ShareField({ label, path }: { label: string; path: string }) {
  const server = useServer();
  if (!server) return null;
  const { url, reachable } = shareLink(server, path);
  return (
    <>
      <CopyField label={label} value={url} />
      {!reachable && <small className="soft">{t`For now this server can be reached from this computer only.`}</small>}
    </>
  );
}
