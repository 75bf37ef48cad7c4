import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { test } from "../e2e/support/fixtures";
import { openTable, phone, join as sitDown } from "../e2e/support/tables";
import { startSlowLine } from "./slowLine";

const runs = Number(process.env.RUNS ?? 5);
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Notes when the first frame with the name field has been drawn. */
function timeTheForm() {
  window.formShown = new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.querySelector("form input"))
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { childList: true, subtree: true });
  });
}

/** Opens a new invitation in a browser that has just started, so with no connection open, and sits down. */
async function visit(server, address, profile, launchOptions) {
  const table = await openTable(server, ["Ada"], { seats: 4 });
  const options = { ...launchOptions, viewport: phone, serviceWorkers: "allow" };
  const browser = await chromium.launchPersistentContext(profile, options);
  const [page] = browser.pages();
  await page.addInitScript(timeTheForm);
  // The browser's own start is no part of a visit.
  await page.waitForTimeout(1_500);
  await page.goto(address + table.path, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.formShown);
  await sitDown(page, "Ben");
  await page.waitForLoadState("networkidle");
  await browser.close();
  return time;
}

// Browsers take Brotli and a service worker only from an address that they trust.
for (const [name, host] of [
  ["Plain HTTP", "cardroom.test"],
  ["Trusted address", "127.0.0.1"],
]) {
  test(name, async ({ server, launchOptions }) => {
    const line = await startSlowLine(server, { roundTrip: 300, bitsPerSecond: 1_600_000 });
    const times = { first: [], later: [] };
    for (let run = 0; run < runs; run++) {
      const profile = mkdtempSync(join(tmpdir(), "cardroom-visit-"));
      for (const list of Object.values(times)) {
        list.push(Math.round(await visit(server, `http://${host}:${line.port}`, profile, launchOptions)));
      }
      rmSync(profile, { recursive: true });
    }
    for (const [which, list] of Object.entries(times)) {
      console.log(`${name}, ${which} visit: ${median(list)} ms to the form (${list.join(", ")})`);
    }
  });
}
