// Plays each game on a phone's screen, at its own pace and with every animation, and reads Chromium's trace of that.
import { test } from "../e2e/support/fixtures";
import { phone } from "../e2e/support/tables";
import { keepPlaying, kinds, tableOf } from "./player";

const seconds = Number(process.env.SECONDS_EACH ?? 30);
const slowdown = 4;
const frame = 1000 / 60;
const categories = ["toplevel", "devtools.timeline", "blink.animations", "benchmark", "__metadata"];

test.use({ serve: { flags: ["--bot-delay", "800ms"] }, viewport: phone, reducedMotion: "no-preference" });

async function traceOfPlay({ browser, page, server }, kind, rate) {
  await (await tableOf(server, kind)).show(page);
  await page.waitForLoadState("networkidle");
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
  await browser.startTracing(page, { categories, path: test.info().outputPath("trace.json") });
  await keepPlaying(page, { every: 700 });
  await page.waitForTimeout(seconds * 1000);
  const events = JSON.parse(await browser.stopTracing()).traceEvents;
  const { pid, tid } = events.find(({ name }) => name === "TimerFire");
  return { events: events.filter((event) => event.pid === pid), main: tid };
}

const at = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1].toFixed(1);

for (const kind of kinds) {
  // A thread's own time hardly depends on what else the machine does.
  test(`the main thread's work in ${kind}, times ${slowdown}`, async ({ browser, page, server }) => {
    const { events, main } = await traceOfPlay({ browser, page, server }, kind, 1);
    const timesOf = (wanted) =>
      events.filter(({ name, tid }) => tid === main && name === wanted).map(({ tdur = 0 }) => (tdur / 1000) * slowdown);
    const tasks = timesOf("ThreadControllerImpl::RunTask");
    const busy = tasks.reduce((sum, time) => sum + time) / seconds;
    const unaided = events.flatMap(({ name, args: { data } }) =>
      name === "Animation" && data?.compositeFailed ? [data] : [],
    );
    console.log(
      `busy for ${busy.toFixed(0)} ms a second, with ${Math.round(timesOf("PrePaint").length / seconds)} frames of its own`,
    );
    console.log(
      `${tasks.filter((time) => time > frame).length} tasks outlast a frame; the longest takes ${at(tasks, 1)} ms`,
    );
    console.log(
      `${unaided.length} animations need it:`,
      ...new Set(unaided.flatMap((data) => data.unsupportedProperties ?? [])),
    );
  });

  // This needs a quiet machine.
  test(`the frames of ${kind}, with the CPU ${slowdown} times slower`, async ({ browser, page, server }) => {
    const { events } = await traceOfPlay({ browser, page, server }, kind, slowdown);
    const frames = events.flatMap(({ name, args }) => (name === "PipelineReporter" && args.frame_reporter) || []);
    const due = frames.filter(({ state }) => state !== "STATE_NO_UPDATE_DESIRED");
    const count = (so) => new Set(due.filter(so).map(({ frame_sequence }) => frame_sequence)).size;
    const [all, missed] = [count(() => true), count(({ affects_smoothness }) => affects_smoothness)];
    console.log(
      `${missed} of ${all} frames of animation were missed: ${(60 * (1 - missed / all)).toFixed(1)} a second`,
    );
  });
}
