import { useState } from "react";
import { lazyLoad } from "../../api/lazyLoad";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

const DeviceCode = lazyLoad(async () => (await import("./DeviceCode")).DeviceCode);

/** It is a dialog, so that a player in mid-game stays at the table. */
export function AnotherDevice({ onClosed }: { onClosed?: () => void }) {
  const [open, setOpen] = useState(false);
  function close() {
    setOpen(false);
    onClosed?.();
  }
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>{t`Use on another device`}</Button>
      {open && (
        <Dialog title={t`Use on another device`} onClose={close}>
          <DeviceCode />
        </Dialog>
      )}
    </>
  );
}
