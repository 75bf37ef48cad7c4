import { languages } from "../tools/checkWords.js";
import { expect, test } from "./support/fixtures";
import { startLine, startProxy } from "./support/proxy";
import { button, card, eightsRig, hand, openTable, prompt } from "./support/tables";

const rig = eightsRig({ hands: ["7S 5H 9D", "3S 4S 6D"], top: "7H", stock: "9C 10C JC" });
const lost = (page) => page.getByRole("alert").filter({ hasText: "Connection lost" });
const unreachable = (page) => page.getByRole("alert").filter({ hasText: "The server cannot be reached" });

/** Runs the page's installed clock fast until something shows. */
async function hurryUntil(page, shown) {
  await expect(async () => {
    await page.clock.runFor(1_000);
    await expect(shown).toBeVisible({ timeout: 1 });
  }).toPass({ intervals: [50], timeout: 20_000 });
}

test("a table says that it is stale while the server is down, and comes back by itself", async ({ page, server }) => {
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  await table.show(page, 1);
  await server.stop("SIGKILL");
  await expect(lost(page)).toBeVisible();

  await server.start();
  await table.move(0, "7S");
  await expect(lost(page)).toBeHidden();
  await card(page, "3 of spades, fits").click();
  await expect(prompt(page)).toContainText("Ada’s turn");
  await expect(page.getByRole("region", { name: "Game log" }).getByText("Ada plays")).toHaveCount(1);
});

test("a move made while the network was away is shown on return", async ({ page, context, server }) => {
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  await table.show(page, 1);
  await context.setOffline(true);
  await expect(lost(page)).toBeVisible();
  await table.move(0, "7S");
  await context.setOffline(false);
  await expect(prompt(page)).toContainText("Your turn");
  await expect(lost(page)).toBeHidden();
});

test("a socket that falls silent, as after sleep, is noticed and replaced", async ({ page, server }) => {
  const silenced = new Set();
  const sockets = [];
  await page.routeWebSocket(/graphql/, (socket) => {
    sockets.push(socket);
    socket.connectToServer().onMessage((message) => silenced.has(socket) || socket.send(message));
  });
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  await page.clock.install();
  await table.show(page, 1);

  for (const socket of sockets) silenced.add(socket);
  await table.move(0, "7S");
  await page.clock.pauseAt(Date.now() + 600_000);
  await expect(lost(page)).toBeVisible();
  await page.clock.resume();
  await expect(prompt(page)).toContainText("Your turn");
});

test("after a silent cut the table comes back by itself, and a message that hung can be sent", async ({
  page,
  server,
}) => {
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  const line = await startLine(server);
  await page.clock.install();
  await table.show(page, 1, line.url);
  const message = page.getByRole("textbox", { name: "Message" });
  await message.fill("Still there?");

  line.cut();
  await message.press("Enter");
  await table.move(0, "7S");
  await hurryUntil(page, lost(page));
  await hurryUntil(page, unreachable(page));
  await page.clock.runFor(5_000);
  line.mend();
  await hurryUntil(page, prompt(page).filter({ hasText: "Your turn" }));
  await expect(lost(page)).toBeHidden();

  await message.press("Enter");
  await expect(page.getByRole("region", { name: "Messages" }).getByText("Still there?")).toHaveCount(1);
  await expect(unreachable(page)).toBeHidden();
});

test("a socket whose handshake hangs is given up for a new one", async ({ page, server }) => {
  const line = await startLine(server);
  await page.clock.install();
  await page.goto(line.url);
  await expect(page.getByText("Nobody is waiting")).toBeVisible();
  line.cut();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(line.swallowed).toContain("Upgrade: websocket");
  await expect(page.getByText("Nobody is waiting")).toBeHidden();
  line.mend();
  await hurryUntil(page, page.getByText("Nobody is waiting"));
});

test("a query that hangs says so, and what the server offers is asked for until it answers", async ({ page }) => {
  await page.clock.install();
  await page.route("**/graphql", () => {});
  await page.goto("/stats");
  await hurryUntil(page, unreachable(page).first());
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(button(page, "Play against bots").first()).toBeVisible();
  await page.route("**/graphql", (route) => route.continue());
  await hurryUntil(page, page.getByText("Nobody is waiting"));
});

test("a screen whose code never arrives says so", async ({ page }) => {
  await page.clock.install();
  await page.route("**/StatsPage-*.js", () => {});
  await page.goto("/stats", { waitUntil: "commit" });
  await expect(page.getByText("Loading…")).toBeVisible();
  await page.clock.runFor(60_000);
  await expect(page.getByRole("heading", { name: "This page did not load" })).toBeVisible();
});

test("a move whose request is lost is sent again", async ({ page, server }) => {
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  await table.show(page);
  await expect(page.getByRole("textbox", { name: "Message" })).toBeVisible();
  await page.route("**/graphql", (route) => route.abort(), { times: 1 });
  await card(page, "7 of spades").click();
  await expect(prompt(page)).toContainText("Ben’s turn");
  expect(await table.version()).toBe(1);
});

test("the app works under a path prefix, over plain HTTP and with no clipboard", async ({ page, server }) => {
  const root = `${await startProxy({ "/cards": server })}/cards/`;
  await page.goto(`${root}new/crazy-eights`);
  expect(await page.evaluate(() => [isSecureContext, typeof navigator.clipboard, typeof crypto.subtle])).toEqual([
    false,
    "undefined",
    "undefined",
  ]);
  await button(page, "Open the table").click();
  await expect(page).toHaveURL(new RegExp(`^${root}g/\\w+$`));
  await expect(page.getByLabel("Invitation link")).toHaveValue(page.url());
  await button(page, "Copy").click();
  await expect(button(page, "Copied")).toBeVisible();

  await page.reload();
  await button(page, "Fill with bots and start").click();
  await expect(hand(page).getByRole("button")).toHaveCount(5);
  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: "See the statistics" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Statistics");
  await expect(page).toHaveURL(`${root}stats`);
  await page.getByRole("link", { name: "API playground" }).click();
  await expect(page.getByText("Play a game through the API")).toBeVisible();
});

test("a first visit loads at most 200 KiB, also straight to a table", async ({ server, newVisitor }) => {
  const table = await openTable(server, ["Ada"], {});
  const invitations = languages.map((locale) => [`an invitation in ${locale}`, table.path, locale, "form"]);
  for (const [what, path, locale, ready] of [["the first page", "/", "en", "text=Nobody is waiting"], ...invitations]) {
    const page = await newVisitor({ locale });
    const catalogues = [];
    page.on("request", (request) => catalogues.push(request.url().match(/assets\/(\w\w)-/)?.[1] ?? []));
    await page.goto(path);
    await expect(page.locator(ready).first()).toBeVisible();
    expect(catalogues.flat()).toEqual([locale]);
    const bytes = await page.evaluate(async () => {
      await document.fonts.ready;
      return performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0);
    });
    console.log(`First load of ${what}: ${Math.round(bytes / 1024)} KiB`);
    expect(bytes).toBeGreaterThan(50 * 1024);
    expect(bytes).toBeLessThanOrEqual(200 * 1024);
  }
});
