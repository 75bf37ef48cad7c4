import { PNG } from "pngjs";
import { actAs, expect, expectUsable, test } from "./support/fixtures";
import { startProxy } from "./support/proxy";
import { button, openTable, player } from "./support/tables";

const tagsOf = (html) =>
  Object.fromEntries([...html.matchAll(/<meta property="og:(\S+)" content="([^"]*)">/g)].map((tag) => tag.slice(1)));

test("an invitation's form takes the page and one round of files, and keeps its name as the socket takes over", async ({
  page,
  server,
}) => {
  const host = `</script><b>"Ada"`;
  const table = await openTable(server, [host], { seats: 3 });
  let answer = () => {};
  const answering = new Promise((resolve) => {
    answer = resolve;
  });
  await page.route("**/graphql", (route) => answering.then(() => route.continue()));
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket));
  const html = await (await page.goto(table.path)).text();
  await expect(page.getByRole("heading", { name: `${host} invites you` })).toBeVisible();
  await expect(page.getByRole("region", { name: "How this table plays" })).toBeVisible();
  await page.getByLabel("Your name").fill("Ben");
  expect(sockets).toEqual([]);

  const files = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .filter(({ name }) => /\.(js|css)$/.test(name))
      .map(({ name, encodedBodySize }) => ({ name: name.split("/").at(-1), bytes: encodedBodySize })),
  );
  expect(files.filter(({ name }) => !html.includes(name))).toEqual([]);
  expect(files.length).toBeLessThanOrEqual(7);
  // That is 0.7 s at 1.6 Mbit/s. Round trips and running the code take the rest of 2 s.
  const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(140_000);

  await server.call("mutation ($id: ID!) { joinGame(id: $id) { id } }", { id: table.id }, await server.guest("Cleo"));
  answer();
  await expect(player(page, "Cleo")).toBeVisible();
  await expect(page.getByLabel("Your name")).toHaveValue("Ben");
  await expect(page.getByLabel("Your name")).toBeFocused();

  await page.route("**/graphql", () => {});
  await actAs(page, table.tokens[0], host);
  await page.reload();
  await expect(page.getByText("Finding your table…"), "a player is not invited to their own table").toBeVisible();
});

test.describe("with a passphrase and a public address", () => {
  test.use({ serve: { flags: ["--passphrase", "sesame", "--public-url", "https://example.org/cards"] } });

  test("a link pasted into a chat shows what a spectator may know, and no more", async ({ request, server }) => {
    const read = async (path, headers = {}) => (await request.get(`/cards${path}`, { headers })).text();
    const table = await openTable(server, [`"<Ada>&`], { seats: 2, passphrase: "sesame" });
    const waiting = await read(table.path);
    expect(tagsOf(waiting)).toMatchObject({
      title: "&#34;&lt;Ada&gt;&amp; invites you to Crazy Eights",
      url: `https://example.org/cards${table.path}`,
      image: "https://example.org/cards/preview.png",
    });
    const asHost = { Authorization: `Bearer ${table.tokens[0]}`, "Cardroom-Token": table.tokens[0] };
    expect(await read(table.path, asHost)).toBe(waiting);
    expect(waiting).toContain('"mySeat":null');

    await table.act(0, "startGame(id: $id, fillWith: EASY)");
    const dealt = await read(table.path);
    expect(tagsOf(dealt).title).toBe("A table of Crazy Eights");
    expect(dealt).not.toMatch(/Ada|application\/json/);
    expect(dealt).toMatch(/modulepreload[^>]*\/Table-/);
    expect(tagsOf(await read("/g/nothing")).title).toBe("Cardroom");

    const create = 'mutation { createRoom(name: "Class 5", passphrase: "sesame") { id code } }';
    const { id, code } = (await server.call(create, {}, table.tokens[0])).createRoom;
    const door = await read("/join");
    expect(tagsOf(door).title).toBe("You are invited to a room");
    expect(await read(`/join?code=${code}`), "a page is no way to try a code").toBe(door);
    expect(door + (await read(`/r/${id}`))).not.toMatch(new RegExp(`Class 5|${code}`));

    const picture = await request.get("/cards/preview.png");
    expect(PNG.sync.read(await picture.body())).toMatchObject({ width: 1200, height: 630 });
    expect(picture.headers()["cross-origin-resource-policy"]).toBe("cross-origin");
  });
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the app installs under a prefix, says when it is offline, and comes back", async ({
    page,
    context,
    server,
  }) => {
    const root = `${await startProxy({ "/cards": server })}/cards/`.replace("cardroom.test", "localhost");
    await page.goto(`${root}stats`);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const { manifest, errors } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ startUrl: root, scope: root, display: "kStandalone" });
    const apple = await page.locator("link[rel=apple-touch-icon]").evaluate((link) => link.href);
    expect(manifest.icons).toHaveLength(3);
    for (const { url, sizes } of [...manifest.icons, { url: apple, sizes: "180x180" }]) {
      const { width, height } = PNG.sync.read(await (await page.request.get(url)).body());
      expect(`${width}x${height}`).toBe(sizes);
    }

    await context.setOffline(true);
    await expect(page.getByRole("alert").filter({ hasText: "You are offline" })).toBeVisible();
    await server.stop("SIGKILL");
    await page.goto(root);
    await expect(page.getByRole("heading", { name: "You are offline" })).toBeVisible();
    await expectUsable(page);

    await server.start();
    await context.setOffline(false);
    await expect(button(page, "Play against bots").first()).toBeVisible();
    expect(await page.evaluate(() => caches.keys()), "nothing is kept that could go stale").toEqual([]);
  });
});
