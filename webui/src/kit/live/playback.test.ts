import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Playback } from "./playback";

// A game of counting: each Step adds one to the round.
const pacing = {
  durations: { Step: 100, Pause: Number.POSITIVE_INFINITY },
  moving: new Set(["Step"]),
  advance: (game, { __typename }) => ({ ...game, board: { round: game.board.round + Number(__typename === "Step") } }),
};
const seats = [{ name: "Ada" }, { name: "Ben" }];
const steps = (n) => Array(n).fill("Step");

let playback = new Playback();
const shown = () => playback.get();
const round = () => shown().game.board.round;
const logged = () => shown().log.map(({ event }) => event.__typename);

function receive(round, names, more = {}, animate = true) {
  const game = { version: round, revision: round, status: "PLAYING", mySeat: 0, seats, board: { round }, ...more };
  const events = names.map((__typename) => ({ __typename }));
  playback.receive(
    { game: { legalMoves: ["go"], ...game }, events, sentAt: new Date().toISOString() },
    pacing,
    animate,
  );
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
  playback = new Playback();
  receive(0, []);
});
afterEach(() => vi.useRealTimers());

test("events are shown one by one, each for its time, and no move is offered before the last", () => {
  receive(3, steps(3));
  expect(shown()).toMatchObject({ behind: true, latest: { version: 3 }, game: { version: -1, legalMoves: [] } });
  vi.advanceTimersByTime(99);
  expect([round(), logged().length]).toEqual([1, 1]);
  vi.advanceTimersByTime(1);
  expect([round(), logged().length]).toEqual([2, 2]);
  vi.advanceTimersByTime(100);
  expect(shown()).toMatchObject({ behind: false, game: { version: 3, legalMoves: ["go"] } });
});

test("an update that comes in mid-playback goes on from the end of the one before", () => {
  receive(2, steps(2));
  receive(4, steps(2));
  expect(round()).toBe(1);
  vi.advanceTimersByTime(200);
  expect(round()).toBe(3);
});

test("a pause holds the table until the player goes on", () => {
  receive(1, ["Pause", "Step"]);
  vi.advanceTimersByTime(3_600_000);
  expect(round()).toBe(0);
  playback.proceed();
  expect(round()).toBe(1);
});

test("skipping ahead logs every event and animates none", () => {
  receive(3, steps(3));
  playback.catchUp();
  expect(shown()).toMatchObject({ behind: false, moment: null, game: { version: 3 } });
  expect(logged()).toEqual(steps(3));
});

test.each([
  ["a player with no clock waits for any number", {}, 100, true],
  ["a player on the clock waits for 8", { deadline: "soon" }, 8, true],
  ["a player on the clock does not wait for 9", { deadline: "soon" }, 9, false],
  ["a spectator waits for 24", { mySeat: null }, 24, true],
  ["a spectator does not wait for 25", { mySeat: null }, 25, false],
])("of events to be shown, %s", (_, game, events, behind) => {
  receive(events, steps(events), game);
  expect(shown().behind).toBe(behind);
});

test("what was missed, or happens in a hidden tab, is not played back", () => {
  receive(3, steps(3), {}, false);
  expect(round()).toBe(3);
  document.hidden = true;
  receive(6, steps(3));
  expect(round()).toBe(6);
});

test("talk waits for no animation, and stays out of the log", () => {
  receive(2, [...steps(2), "MessageSent"]);
  expect(shown().talk).toHaveLength(1);
  playback.catchUp();
  expect(logged()).toEqual(steps(2));
});

test("old talk from another table goes first, under the seats of this one, and is not news", () => {
  receive(0, ["MessageSent"]);
  playback.overhear([{ __typename: "MessageSent", name: "Ben", seat: 0 }], true, "before");
  const { talk, oldTalk } = shown();
  expect(talk[0].event).toMatchObject({ name: "Ben", seat: 1 });
  expect(talk.map(({ id }) => id > oldTalk)).toEqual([false, true]);
});

test("a redaction drops the log, and then the talk that its own table no longer has", () => {
  const said = (revision, __typename = "MessageSent", name = "Ben") => ({ __typename, revision, name });
  receive(1, steps(1), {}, false);
  playback.overhear([said(1), said(2), said(3, "ReactionSent"), said(4, "ReactionSent", "Gone"), said(9)], false, "a");
  playback.overhear([said(1)], false, "b");
  receive(1, ["GameRedacted"], {}, false);
  expect(logged()).toEqual(["GameRedacted"]);
  playback.keepTalk({ revision: 5, messages: [{ revision: 2 }] }, "a");
  expect(shown().talk.map(({ from, event }) => from + event.revision)).toEqual(["a2", "a3", "a9", "b1"]);
});

test("a rewind drops what was queued and logged", () => {
  receive(5, steps(5));
  receive(0, ["GameRewound"]);
  vi.runAllTimers();
  expect(shown()).toMatchObject({ rewinds: 1, logCut: true, game: { version: 0 } });
  expect(logged()).toEqual(["GameRewound"]);
});

test("the log is cut by a gap in the events, and not by a reconnection without one", () => {
  receive(1, steps(1), {}, false);
  playback.resumeAfter(1);
  receive(2, steps(1), {}, false);
  expect([shown().logCut, logged().length]).toEqual([false, 2]);
  playback.resumeAfter(3);
  receive(4, steps(1), {}, false);
  expect([shown().logCut, logged().length]).toEqual([true, 1]);
});

test("the log keeps 300 events, and says when there were more", () => {
  receive(300, steps(300), {}, false);
  expect(shown().logCut).toBe(false);
  receive(301, steps(1), {}, false);
  expect([shown().logCut, logged().length]).toEqual([true, 300]);
});
