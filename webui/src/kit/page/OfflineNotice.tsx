import { useOffline } from "../../api/build";
import { Notice } from "../ui/Notice";

export function OfflineNotice() {
  return <Notice tone="danger">{useOffline() && t`You are offline. Your games are kept on the server.`}</Notice>;
}
