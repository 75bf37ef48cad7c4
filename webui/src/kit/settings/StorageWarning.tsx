import { remembers } from "../../api/stored";
import { Notice } from "../ui/Notice";

export function StorageWarning() {
  return (
    <Notice tone="warning">
      {!remembers &&
        t`This browser stores nothing for this site. You can play, but reloading the page may lose your seat.`}
    </Notice>
  );
}
