import { type ReactNode, useState } from "react";
import { IconButton } from "./Button";
import { Dialog } from "./Dialog";

type Props = { title: string; icon: ReactNode; wide?: boolean; children: ReactNode };

/** An icon that opens a dialog of the same name. */
export function DialogButton({ title, icon, wide, children }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton label={title} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {icon}
      </IconButton>
      {open && (
        <Dialog title={title} wide={wide} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
