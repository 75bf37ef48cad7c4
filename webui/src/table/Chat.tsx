import "./Chat.css";
import { SendHorizontal, Volume2, VolumeOff } from "lucide-react";
import { type SubmitEvent, useState } from "react";
import { send } from "../api/client";
import { graphql } from "../api/graphql";
import { useServer } from "../api/server";
import { useAction } from "../api/useAction";
import type { GameEvent } from "../game/game";
import { useLive } from "../game/live";
import { prefer, usePreferences } from "../settings/preferences";
import { Button, IconButton } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Feed } from "./Log";
import { reactions } from "./reactionSigns";

const SendMessage = graphql(`
  mutation SendMessage($id: ID!, $message: String!) { sendMessage(gameId: $id, message: $message) { id } }
`);

function Said({ event }: { event: GameEvent }) {
  if (event.__typename !== "MessageSent" && event.__typename !== "ReactionSent") return null;
  return (
    <>
      <b style={{ color: `var(--seat-${event.seat})` }}>
        <bdi>{event.name}</bdi>
      </b>{" "}
      <bdi>
        {"message" in event ? event.message : `${reactions[event.reaction].sign} ${reactions[event.reaction].label}`}
      </bdi>
    </>
  );
}

function MessageForm({ id }: { id: string }) {
  const [message, setMessage] = useState("");
  const { run, problem } = useAction();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!message.trim()) return;
    run(async () => {
      await send(SendMessage, { id, message });
      // Whatever was typed meanwhile stays.
      setMessage((typed) => (typed.startsWith(message) ? typed.slice(message.length) : typed));
    });
  }

  return (
    <>
      <Notice tone="danger">{problem}</Notice>
      <form className="chat-form" onSubmit={submit}>
        <input
          className="input"
          aria-label="Message"
          placeholder="Say something"
          autoComplete="off"
          maxLength={200}
          value={message}
          onChange={(event) => setMessage(event.target.value)}
        />
        <IconButton label="Send" type="submit">
          <SendHorizontal />
        </IconButton>
      </form>
    </>
  );
}

export function Chat() {
  const { game, talk } = useLive();
  const { muted } = usePreferences();
  const server = useServer();
  const quiet = server?.chat === false ? "Chat is off on this server, but reactions work." : "Nobody has spoken yet.";

  return (
    <div className="chat">
      <Feed label="Messages" entries={muted ? [] : talk} empty={muted ? "You have muted chat and reactions." : quiet}>
        {(event) => <Said event={event} />}
      </Feed>
      {server?.chat && game.mySeat !== null && !muted && <MessageForm id={game.id} />}
      <Button look="quiet" onClick={() => prefer({ muted: !muted })}>
        {muted ? <Volume2 /> : <VolumeOff />} {muted ? "Unmute chat" : "Mute chat"}
      </Button>
    </div>
  );
}
