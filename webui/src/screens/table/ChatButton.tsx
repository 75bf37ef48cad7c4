import { MessageCircle } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useLive } from "../../kit/live/live";
import { usePreferences } from "../../kit/settings/preferences";
import { IconButton } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";

/** Opens a dialog with the chat in it, on screens too small to have that beside the table. */
export function ChatButton({ title, children }: { title: string; children: ReactNode }) {
  const { talk, oldTalk } = useLive();
  const { muted } = usePreferences();
  const [open, setOpen] = useState(false);
  const [read, setRead] = useState(oldTalk);
  const unread = muted ? 0 : talk.filter(({ id, event }) => id > read && event.__typename === "MessageSent").length;

  useEffect(() => {
    if (open) setRead(Math.max(oldTalk, talk.at(-1)?.id ?? 0));
  }, [open, talk, oldTalk]);

  return (
    <div className="chat-button">
      <IconButton
        label={unread ? t`${title}, ${unread} unread` : title}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <MessageCircle />
        {unread > 0 && <span className="chat-unread" />}
      </IconButton>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </div>
  );
}
