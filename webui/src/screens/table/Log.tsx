import "./Log.css";
import type { ReactNode } from "react";
import { Sentence } from "../../kit/board/Sentence";
import type { GameEvent } from "../../kit/live/game";
import { useLive } from "../../kit/live/live";
import type { Entry } from "../../kit/live/playback";
import { usePreferences } from "../../kit/settings/preferences";

type FeedProps = {
  label: string;
  entries: Entry[];
  empty?: string;
  /** Stands before the first entry. */
  preface?: string;
  children: (event: GameEvent) => ReactNode;
};

/** A list that stays scrolled to its end, unless the reader has scrolled back. */
export function Feed({ label, entries, empty, preface, children }: FeedProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do
    <section className="feed" aria-label={label} tabIndex={0}>
      <ol className="plain-list">
        {preface && <li className="soft">{preface}</li>}
        {entries.map(({ id, event }) => (
          <li key={id} data-event={event.__typename}>
            {children(event)}
          </li>
        ))}
      </ol>
      {entries.length === 0 && <p className="soft">{empty}</p>}
    </section>
  );
}

export function Log() {
  const { game, log, logCut } = useLive();
  const cut =
    game.status === "FINISHED"
      ? t`Earlier moves are not shown here. The replay has them all.`
      : t`Earlier moves are not shown here. The replay has them all, once the game is over.`;
  return (
    <Feed label={t`Game log`} entries={log} preface={logCut ? cut : undefined}>
      {(event) => <Sentence parts={event.parts} />}
    </Feed>
  );
}

const mostAnnounced = 6;

/** Reads moves and talk to a screen reader, whether or not the log is open. */
export function Announcer() {
  const { log, talk, oldTalk } = useLive();
  const { muted } = usePreferences();
  const heard = muted ? [] : talk.filter(({ id }) => id > oldTalk);
  return (
    <div className="visually-hidden" role="log" aria-label={t`Announcements`}>
      {[...log.slice(-mostAnnounced), ...heard.slice(-mostAnnounced)].map(({ id, event }) => (
        <p key={id}>
          <Sentence parts={event.parts} />
        </p>
      ))}
    </div>
  );
}
