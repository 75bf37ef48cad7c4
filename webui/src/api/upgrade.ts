import { useEffect } from "react";
import { ownBuild, servedBuild } from "./build";
import { requestsOpen } from "./patience";
import { remembers, stored } from "./stored";
import { keepTyping } from "./typing";

const lookEvery = 60_000;
/** How long the player and the requests must have rested before a reload. */
const rest = 1_000;
/** A shorter pause in typing is for thought, and the keys after it would be lost. */
const typingRest = 5_000;
const tryAgainAfter = 3_600_000;

/** When this tab last reloaded to get from one build to another. Servers that disagree must not keep it reloading. */
const tried = stored<Record<string, number>>("upgrades", {}, "sessionStorage");

let stirredAt = 0;
let typingUntil = 0;
let holds = 0;
let stuck = false;
let reloading: Promise<never> | undefined;

const stir = () => {
  stirredAt = performance.now();
};

function noteInput({ type }: Event) {
  stir();
  if (type !== "keydown") typingUntil = type === "input" ? stirredAt + typingRest : 0;
}

async function untilRest() {
  do {
    await new Promise((resolve) => setTimeout(resolve, 100));
    if (requestsOpen() || (holds > 0 && !stuck)) stir();
  } while (performance.now() < Math.max(stirredAt + rest, typingUntil));
}

async function reloadAtRest(step: string): Promise<never> {
  for (;;) {
    await untilRest();
    const rested = stirredAt;
    // The server may have gone again, and the old app is better than the browser's error page.
    if ((await servedBuild()) && stirredAt === rested) break;
    stir();
  }
  tried.set({ ...tried.get(), [step]: Date.now() });
  keepTyping();
  location.reload();
  return new Promise(() => {});
}

/** Reloads the page if the server has another app by now, and then never settles. */
export async function followUpgrade(): Promise<void> {
  const served = await servedBuild();
  // Without storage, a reload may lose the seat.
  if (!served || !ownBuild || served === ownBuild || !remembers) return;
  const step = `${ownBuild} ${served}`;
  if (Date.now() - (tried.get()[step] ?? 0) > tryAgainAfter) reloading ??= reloadAtRest(step);
  return reloading;
}

/** Is followUpgrade for a page that lacks a file and cannot go on, so that nothing holds it back. */
export function recoverByUpgrade(): Promise<void> {
  stuck = true;
  return followUpgrade().finally(() => {
    stuck = false;
  });
}

/** Puts an upgrade off while the page shows something that a reload could not bring back. */
export function useHoldUpgrade(holding = true) {
  useEffect(() => {
    if (!holding) return;
    holds++;
    return () => {
      holds--;
    };
  }, [holding]);
}

/** A page with a socket also looks whenever that has been cut, as a restart does. */
export function watchForUpgrades() {
  const look = () => document.hidden || followUpgrade();
  for (const input of ["input", "keydown", "pointerdown"]) addEventListener(input, noteInput, true);
  for (const change of ["online", "offline"]) addEventListener(change, followUpgrade);
  document.addEventListener("visibilitychange", look);
  setInterval(look, lookEvery);
}
