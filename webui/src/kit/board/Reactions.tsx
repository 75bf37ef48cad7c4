import "./Reactions.css";
import { SmilePlus } from "lucide-react";
import { useState } from "react";
import { senderOf } from "../../api/client";
import { graphql, type Reaction } from "../../api/graphql";
import { giveUp, once } from "../../api/once";
import { useAction } from "../../api/useAction";
import { useLive } from "../live/live";
import { IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { reactions } from "./reactionSigns";

const SendReaction = graphql(`
  mutation SendReaction($id: ID!, $reaction: Reaction!, $key: String) {
    sendReaction(gameId: $id, reaction: $reaction, key: $key) { id }
  }
`);

export function Reactions() {
  const { game, sharing } = useLive();
  const send = senderOf(sharing?.holder);
  const [open, setOpen] = useState(false);
  const { run, problem } = useAction();

  async function react(reaction: Reaction) {
    await once("reaction", reaction, (key) => send(SendReaction, { id: game.id, reaction, key }));
    setOpen(false);
  }

  function close() {
    giveUp("reaction");
    setOpen(false);
  }

  return (
    <>
      <IconButton label={t`React`} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <SmilePlus />
      </IconButton>
      {open && (
        <Dialog title={t`React`} onClose={close}>
          <div className="reactions">
            {Object.entries(reactions()).map(([reaction, { sign, label }]) => (
              <button key={reaction} type="button" onClick={() => run(() => react(reaction as Reaction))}>
                <span aria-hidden="true">{sign}</span>
                {label}
              </button>
            ))}
          </div>
          <Notice tone="danger">{problem}</Notice>
        </Dialog>
      )}
    </>
  );
}
