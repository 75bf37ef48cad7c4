import "./Chat.css";
import { SendHorizontal, Volume2, VolumeOff } from "lucide-react";
import { type SubmitEvent, useState } from "react";
import { senderOf } from "../../api/client";
import { graphql } from "../../api/graphql";
import { lazyLoad } from "../../api/lazyLoad";
import { once } from "../../api/once";
import { useServer } from "../../api/server";
import { useAction } from "../../api/useAction";
import { reactions } from "../../kit/board/reactionSigns";
import { type GameEvent, nameAt } from "../../kit/live/game";
import { type Live, seatsHere, useLive } from "../../kit/live/live";
import { useMuting } from "../../kit/live/muting";
import { isTalk, longestTalk } from "../../kit/live/talk";
import { ReportButton } from "../../kit/report/ReportButton";
import { prefer, usePreferences } from "../../kit/settings/preferences";
import { Button, IconButton } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { Notice } from "../../kit/ui/Notice";
import { Feed } from "./Log";

const MutePlayers = lazyLoad(async () => (await import("./MutePlayers")).MutePlayers);

const SendMessage = graphql(`
  mutation SendMessage($id: ID!, $message: String!, $key: String) {
    sendMessage(gameId: $id, message: $message, key: $key) { id }
  }
`);

const signed = ({ sign, label }: { sign: string; label: string }) => `${sign} ${label}`;

function Said({ event }: { event: GameEvent }) {
  if (!isTalk(event)) return null;
  return (
    <>
      <b style={{ color: `var(--seat-${event.seat})` }}>
        <bdi>{event.name}</bdi>
      </b>{" "}
      <bdi>{"message" in event ? event.message : signed(reactions()[event.reaction])}</bdi>
    </>
  );
}

function MessageForm({ id }: { id: string }) {
  const [message, setMessage] = useState("");
  const { run, problem } = useAction();
  const { game, sharing } = useLive();
  const [chosen, choose] = useState<string>();
  const speaker = (sharing?.sharers.find(({ guest }) => guest.key === chosen) ?? sharing?.sharers[0])?.guest;

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!message.trim()) return;
    run(async () => {
      await once("message", [id, message, speaker?.key], (key) => senderOf(speaker)(SendMessage, { id, message, key }));
      // Whatever was typed meanwhile stays.
      setMessage((typed) => (typed.startsWith(message) ? typed.slice(message.length) : typed));
    });
  }

  return (
    <>
      <Notice tone="danger">{problem}</Notice>
      <form className="chat-form" onSubmit={submit}>
        {sharing && (
          <select
            className="input"
            aria-label={t`Who speaks`}
            value={speaker?.key}
            onChange={(event) => choose(event.target.value)}
          >
            {sharing.sharers.map(({ guest, seat }) => (
              <option key={guest.key} value={guest.key}>
                {nameAt(game, seat)}
              </option>
            ))}
          </select>
        )}
        <input
          className="input"
          aria-label={t`Message`}
          placeholder={t`Say something`}
          autoComplete="off"
          maxLength={200}
          value={message}
          onChange={(event) => setMessage(event.target.value)}
        />
        <IconButton label={t`Send`} type="submit">
          <SendHorizontal />
        </IconButton>
      </form>
    </>
  );
}

/**
 * The table to speak at. In a rematch's waiting room that is the finished game, where the others still are and
 * where its lines keep their order, unless someone here did not play it.
 */
function tableOfChat({ game, neighbour }: Live): string {
  if (game.status !== "WAITING" || !neighbour) return game.id;
  const playedIt = (name: string) => neighbour.seats.some((seat) => seat.name === name);
  return game.seats.every(({ level, name }) => level || playedIt(name)) ? neighbour.id : game.id;
}

/** Why the table's room lets the viewer say nothing, if it does. */
function silenceIn({ venue }: Live) {
  if (!venue || venue.mayChat) return null;
  return venue.me.muted
    ? t`An organiser has muted you in this room.`
    : t`Chat is off in this room, but reactions work.`;
}

export function Chat() {
  const live = useLive();
  const { talk } = live;
  const { muted } = usePreferences();
  const server = useServer();
  const silenced = silenceIn(live);
  const [choosing, setChoosing] = useState(false);
  const speakers = useMuting(live.sharing?.party).muted;
  const mutedHere = live.game.seats.filter(({ speaker }) => speakers.includes(speaker)).length;
  const quiet = server?.chat === false ? t`Chat is off on this server, but reactions work.` : t`Nobody has spoken yet.`;

  return (
    <div className="chat stack">
      <Feed
        label={t`Messages`}
        preface={!muted && talk.length >= longestTalk ? t`Earlier messages are not shown.` : undefined}
        entries={muted ? [] : talk}
        empty={muted ? t`You have muted chat and reactions.` : quiet}
      >
        {(event) => <Said event={event} />}
      </Feed>
      {server?.chat &&
        seatsHere(live).length > 0 &&
        !muted &&
        (silenced ? <Notice>{silenced}</Notice> : <MessageForm id={tableOfChat(live)} />)}
      <div className="chat-muting">
        <Button look="quiet" onClick={() => prefer({ muted: !muted })}>
          {muted ? <Volume2 /> : <VolumeOff />} {muted ? t`Unmute chat` : t`Mute chat`}
        </Button>
        {!muted && (
          <Button look="quiet" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
            {mutedHere > 0 ? t`${mutedHere} muted` : t`Mute a player`}
          </Button>
        )}
        <ReportButton table={live.game.id} otherTable={live.neighbour?.id} />
      </div>
      {choosing && (
        <Dialog title={t`Mute a player`} onClose={() => setChoosing(false)}>
          <MutePlayers />
        </Dialog>
      )}
    </div>
  );
}
