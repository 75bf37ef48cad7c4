import type { Game, GameEvent, Update } from "./game";
import { isTalk, longestTalk, redacts, type Talk } from "./talk";

/** How one kind of game is shown step by step. It only moves cards as events say, and knows no rule. */
export type Pacing = {
  /** How long each kind of event holds the stage, in milliseconds. Infinity waits for proceed. */
  durations: Partial<Record<GameEvent["__typename"], number>>;
  /** The table after an event. later holds the next few of its update, and end the game after them all. */
  advance(game: Game, event: GameEvent, later: GameEvent[], end: Game): Game;
  /** The events that change what lies on the table. */
  moving: ReadonlySet<GameEvent["__typename"]>;
};

/** An event, numbered so that lists and animations can tell it from its like. */
export type Entry<E = GameEvent> = { id: number; event: E /** The table, if it is another. */; from?: string };

type Frame = { game: Game; entry: Entry | null; duration: number };

export type Showing<G = Game, E = GameEvent> = {
  /** The table as it is shown, which trails latest while moves are being played back. */
  game: G;
  latest: G;
  behind: boolean;
  /** The event to animate. */
  moment: Entry<E> | null;
  log: Entry<E>[];
  /** Whether things happened before the log's first entry. */
  logCut: boolean;
  /** How often the server has lost changes that were shown. After that, a version may mean another table. */
  rewinds: number;
  /** How often a name, a message or a picture was removed while this page was open. */
  redactions: number;
  /** Messages and reactions, which wait for no animation. */
  talk: Entry[];
  /** The last of the talk from before this page opened. */
  oldTalk: number;
  /** How far the server's clock is ahead of this one, in milliseconds. */
  skew: number;
};

export const nothingHeard = {
  behind: false,
  moment: null,
  log: [],
  logCut: false,
  rewinds: 0,
  redactions: 0,
  talk: [],
  oldTalk: 0,
};

const longestLog = 300;
// More events than lie between any two moves.
const lookAhead = 12;

/** How many frames may wait before the table jumps to the present. */
function longestBacklog(game: Game): number {
  if (game.deadline) return 8;
  // A table waits for its players, but not for its spectators.
  return game.mySeat === null && game.status === "PLAYING" ? 24 : Number.POSITIVE_INFINITY;
}

const append = (list: Entry[], more: Entry[], most: number) => (more.length ? [...list, ...more].slice(-most) : list);

/** Turns a game's updates into a sequence of tables, slow enough to follow. */
export class Playback {
  #showing: Showing | null = null;
  #queue: Frame[] = [];
  #holding = false;
  #timer: number | undefined;
  #entries = 0;
  #gapAhead = false;
  readonly #listeners = new Set<() => void>();

  get = () => this.#showing;

  subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Says that the next update has the events since a revision, which may be later than the last one heard of. */
  resumeAfter(revision: number) {
    this.#gapAhead = revision > (this.#showing?.latest.revision ?? 0);
  }

  /** Without animate, the update's events go straight to the log. */
  receive({ game, events, sentAt }: Update, pacing: Pacing, animate: boolean) {
    const entries = events.map((event) => ({ id: ++this.#entries, event }));
    const first = { ...nothingHeard, game, oldTalk: this.#entries };
    let before = this.#showing ?? first;
    const rewound = events.some(({ __typename }) => __typename === "GameRewound");
    const redacted = this.#showing !== null && redacts(events);
    if (redacted) before = { ...before, redactions: before.redactions + 1 };
    // What was shown or queued does not lead up to this update, or has a name that must go.
    if (this.#gapAhead || rewound || redacted) {
      this.#gapAhead = false;
      this.#queue = [];
      this.#release();
      before = { ...before, game, moment: null, log: [], logCut: true, rewinds: before.rewinds + Number(rewound) };
    }
    const frames = this.#framesOf(
      entries.filter(({ event }) => !isTalk(event)),
      this.#queue.at(-1)?.game ?? before.game,
      game,
      pacing,
    );
    this.#queue = this.#queue.concat(frames);
    const talk = append(
      before.talk,
      entries.filter(({ event }) => isTalk(event)),
      longestTalk,
    );
    this.#showing = { ...before, latest: game, talk, skew: Date.parse(sentAt) - Date.now() };

    const late = this.#queue.filter((frame) => frame.duration).length > longestBacklog(game);
    if (animate && !late && !document.hidden) this.#play();
    else this.catchUp();
  }

  /** Adds talk from another table. If old, it goes before this table's own, and is not new to the player. */
  overhear(lines: Talk[], old: boolean, from: string) {
    if (!this.#showing || lines.length === 0) return;
    const { latest, talk } = this.#showing;
    const entries = lines.map((line) => ({
      id: old ? -++this.#entries : ++this.#entries,
      from,
      event: { ...line, seat: latest.seats.findIndex(({ name }) => name === line.name) },
    }));
    this.#showing = {
      ...this.#showing,
      talk: (old ? [...entries, ...talk] : [...talk, ...entries]).slice(-longestTalk),
    };
    this.#show([], undefined);
  }

  /** Drops the talk that a table no longer has, by its chat at some revision. from is for another table. */
  keepTalk(chat: { revision: number; messages: { revision: number }[] }, from?: string) {
    if (!this.#showing) return;
    const { latest, talk } = this.#showing;
    const stands = ({ event, ...entry }: Entry) =>
      entry.from !== from ||
      !isTalk(event) ||
      event.revision > chat.revision ||
      (event.__typename === "MessageSent"
        ? chat.messages.some(({ revision }) => revision === event.revision)
        : latest.seats.some(({ name }) => name === event.name));
    if (talk.every(stands)) return;
    this.#showing = { ...this.#showing, talk: talk.filter(stands) };
    this.#show([], undefined);
  }

  /** Jumps to the present. */
  catchUp = () => {
    const skipped = this.#queue.some((frame) => frame.duration);
    this.#release();
    this.#show(this.#queue.splice(0), skipped ? null : undefined);
  };

  /** Ends the present frame. */
  proceed = () => {
    this.#release();
    this.#play();
  };

  #framesOf(entries: Entry[], start: Game, end: Game, { durations, advance, moving }: Pacing): Frame[] {
    const events = entries.map((entry) => entry.event);
    const lastChange = events.findLastIndex(
      ({ __typename }) => moving.has(__typename) || __typename === "GameFinished",
    );
    let game = start.board ? start : end;
    const frames = entries.map((entry, i): Frame => {
      if (i >= lastChange) game = end;
      else {
        // A table between two events has no version, and no move can be made on it.
        const underWay: Game = { ...game, version: -1, status: "PLAYING", winners: [], legalMoves: [], deadline: null };
        game = advance(underWay, entry.event, events.slice(i + 1, i + 1 + lookAhead), end);
      }
      const duration = entry.event.__typename === "GameFinished" ? 1 : (durations[entry.event.__typename] ?? 0);
      return { game, entry, duration };
    });
    return [...frames, { game: end, entry: null, duration: 0 }];
  }

  #release() {
    clearTimeout(this.#timer);
    this.#holding = false;
  }

  /** Shows the frames that take no time, and the next that does unless one is being held. */
  #play() {
    const due: Frame[] = [];
    let moment: Entry | null | undefined;
    for (let frame = this.#queue[0]; frame && !(this.#holding && frame.duration); frame = this.#queue[0]) {
      due.push(frame);
      this.#queue.shift();
      if (!frame.duration) continue;
      moment = frame.entry;
      this.#holding = true;
      if (Number.isFinite(frame.duration)) this.#timer = setTimeout(this.proceed, frame.duration);
    }
    this.#show(due, moment);
  }

  #show(frames: Frame[], moment: Entry | null | undefined) {
    if (!this.#showing) return;
    const { log, logCut } = this.#showing;
    const entries = frames.flatMap((frame) => frame.entry ?? []);
    this.#showing = {
      ...this.#showing,
      game: frames.at(-1)?.game ?? this.#showing.game,
      behind: this.#queue.length > 0,
      moment: moment === undefined ? this.#showing.moment : moment,
      log: append(log, entries, longestLog),
      logCut: logCut || log.length + entries.length > longestLog,
    };
    for (const listener of this.#listeners) listener();
  }
}
