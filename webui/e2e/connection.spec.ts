import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { actAs, expect, test } from "./support/fixtures";
import { button, card, eightsRig, hand, openTable, prompt } from "./support/tables";

const rig = eightsRig({ hands: ["7S 5H 9D", "3S 4S 6D"], top: "7H", stock: "9C 10C JC" });
const lost = (page) => page.getByRole("alert").filter({ hasText: "Connection lost" });

/** A reverse proxy that serves the app under /cards, and nothing outside it. */
async function startProxy(target) {
  const { hostname, port } = new URL(target);
  const inside = (url) => url.match(/^\/cards(\/.*)/)?.[1];
  const proxy = createServer((asked, answer) => {
    const path = inside(asked.url);
    if (!path) return answer.writeHead(404).end();
    const onward = request({ hostname, port, path, method: asked.method, headers: asked.headers }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode, reply.headers)),
    );
    asked.pipe(onward).on("error", () => answer.destroy());
  });
  proxy.on("upgrade", (asked, socket) => {
    const onward = connect(port, hostname).on("error", () => socket.destroy());
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${inside(asked.url)} HTTP/1.1\r\n${headers.join("")}\r\n`);
    socket.on("error", () => onward.destroy());
    socket.pipe(onward).pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return proxy;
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

test("a move whose request is lost is sent again", async ({ page, server }) => {
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  await table.show(page);
  await expect(page.getByRole("textbox", { name: "Message" })).toBeVisible();
  await page.route("**/graphql", (route) => route.abort(), { times: 1 });
  await card(page, "7 of spades").click();
  await expect(prompt(page)).toContainText("Ben’s turn");
  expect(await table.version()).toBe(1);
});

test("a guest whom the server does not know is replaced, under the same name", async ({ page }) => {
  await actAs(page, "a-token-from-another-database", "Ada");
  await page.goto("/");
  await button(page, "Play against bots").first().click();
  await expect(page.getByRole("group", { name: "Ada" })).toContainText("(you)");
});

test("the app works under a path prefix, over plain HTTP and with no clipboard", async ({ page, server }) => {
  const proxy = await startProxy(server.url);
  const root = `http://cardroom.test:${proxy.address().port}/cards/`;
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
  proxy.close();
});

test("a first visit loads at most 200 KiB, also straight to a table", async ({ server, newVisitor }) => {
  const table = await openTable(server, ["Ada"], {});
  for (const [path, ready] of [
    ["/", "Nobody is waiting"],
    [table.path, "Ada invites you"],
  ]) {
    const page = await newVisitor();
    await page.goto(path);
    await expect(page.getByText(ready)).toBeVisible();
    const bytes = await page.evaluate(async () => {
      await document.fonts.ready;
      return performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0);
    });
    console.log(`First load of ${path === "/" ? "the first page" : "an invitation"}: ${Math.round(bytes / 1024)} KiB`);
    expect(bytes).toBeGreaterThan(50 * 1024);
    expect(bytes).toBeLessThanOrEqual(200 * 1024);
  }
});
