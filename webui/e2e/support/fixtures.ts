import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { Server } from "./server";

export { expect };

/** Notes what no page may ever do: crash, break its Content-Security-Policy, or call another host. */
function watch(context, faults) {
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (request.isNavigationRequest() || !url.protocol.startsWith("http")) return;
    const sender = request.serviceWorker() ?? request.frame();
    if (url.host !== new URL(sender.url()).host) faults.push(`a request went to ${url}`);
  });
}

export const test = base.extend({
  /** More flags for the server: test.use({ serve: { flags: ["--no-chat"] } }). */
  serve: [{ flags: [] }, { option: true }],

  server: async ({ serve }, use) => {
    const server = await new Server(serve.flags).start();
    await use(server);
    await server.remove();
  },

  baseURL: ({ server }, use) => use(server.url),

  context: async ({ context }, use) => {
    const faults = [];
    watch(context, faults);
    await use(context);
    expect(faults).toEqual([]);
  },

  /** Opens a page in another person's browser. */
  newVisitor: async ({ browser }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (options = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watch(context, faults);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

/** Makes the page's browser the guest with this token, from its next load on. */
export async function actAs(page, token, name) {
  await page.addInitScript(
    (guest) => localStorage.setItem("cardroom:/:guest", guest),
    JSON.stringify({ token, name, key: name }),
  );
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(
    violations.map(({ id, nodes }) => ({ id, nodes: nodes.map((n) => `${n.html}: ${n.failureSummary}`) })),
  ).toEqual([]);
}

/** Checks the screen with axe, and that nothing is too small to tap or too wide to fit. */
export async function expectUsable(page) {
  await expectAccessible(page);
  const small = await page.locator("a, button, input, summary").evaluateAll((targets) =>
    targets
      .filter((target) => target.checkVisibility() && getComputedStyle(target).display !== "inline")
      .map((target) => target.closest("label") ?? target)
      .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
      .map((target) => target.outerHTML),
  );
  expect(small).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
