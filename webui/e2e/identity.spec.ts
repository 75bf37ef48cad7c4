import { actAs, expect, test } from "./support/fixtures";
import { logIn, loseAnswer, startProxy } from "./support/proxy";
import { Server } from "./support/server";
import { button, hand, join, openTable, player } from "./support/tables";

const games = (page, whose = "Your") => page.getByRole("region", { name: `${whose} games` }).getByRole("link");
const tableOf = (server, token) =>
  server.call("mutation { createGame(input: { kind: TOP_TRUMPS }) { id } }", {}, token);

/** Stores once, as the first release did, with no regard to the path. */
async function storeAsReleased(page, address, values) {
  await page.goto(`${address}/healthz`);
  await page.evaluate((entries) => {
    for (const [name, value] of entries) localStorage.setItem(`cardroom.${name}`, JSON.stringify(value));
  }, Object.entries(values));
}

async function playBots(page) {
  await button(page, "Play against bots").first().click();
  await expect(hand(page)).toBeVisible();
}

test("a player outlasts a spell on the wrong database, and has a stand-in there", async ({ page, server }) => {
  await page.goto("/new/top-trumps");
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Open the table").click();
  await expect(player(page, "Ada")).toContainText("(you)");
  const restartOn = async (database) => {
    await server.stop();
    await server.start(["--db", database]);
    await page.goto("/");
  };

  await restartOn("wrong.db");
  await playBots(page);
  await expect(player(page, "Ada")).toContainText("(you)");

  await restartOn("cardroom.db");
  await expect(games(page)).toContainText("Top Trumps");
  await button(page, "Settings").click();
  await expect(page.getByText("This server does not know an earlier Ada")).toBeVisible();

  await restartOn("wrong.db");
  await expect(games(page)).toContainText("Crazy Eights");
});

test("a guest whom the server knows again takes over from an idle replacement", async ({ page, server }) => {
  const token = await server.guest("Ada");
  await tableOf(server, token);
  await storeAsReleased(page, server.url, { guest: { token, name: "Ada", key: "a" } });
  await page.route("**/graphql", (route) => {
    const headers = route.request().headers();
    return route.continue(
      headers["cardroom-token"] === token ? { headers: { ...headers, "cardroom-token": "?" } } : {},
    );
  });
  await page.goto("/");
  await button(page, "Settings").click();
  await expect(page.getByText("This server does not know an earlier Ada")).toBeVisible();

  await page.unrouteAll();
  await page.reload();
  await expect(games(page)).toContainText("Top Trumps");
});

test("two servers on one host each keep their own player, and what the first release stored", async ({
  page,
  server,
}) => {
  const other = await new Server().start();
  try {
    const address = await startProxy({ "/old": server, "": other });
    const token = await server.guest("Ada");
    await tableOf(server, token);
    await storeAsReleased(page, address, {
      guest: { token, name: "Ada", key: "a" },
      setup: { CRAZY_EIGHTS: { seats: 3, level: "HARD" } },
      preferences: { theme: "dark" },
    });

    await page.goto(`${address}/`);
    await playBots(page);
    await page.goto(`${address}/new/crazy-eights`);
    await page.getByRole("radio", { name: "Easy" }).check();

    await page.goto(`${address}/old/`);
    await expect(games(page)).toContainText("Top Trumps");
    await expect(page.getByText("2 hard bots")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await page.goto(`${address}/`);
    await expect(games(page)).toContainText("Crazy Eights");
    await expect(page.getByText("2 easy bots")).toBeVisible();
  } finally {
    await other.remove();
  }
});

test("each tab has its own set-up, and a new tab starts from the last", async ({ page, context }) => {
  const level = (tab, name) => tab.getByRole("radio", { name });
  const newTab = async () => {
    const tab = await context.newPage();
    await tab.goto("/new/top-trumps");
    return tab;
  };
  await page.goto("/new/top-trumps");
  await level(page, "Easy").check();
  const second = await newTab();
  await expect(level(second, "Easy")).toBeChecked();
  await level(second, "Hard").check();

  await expect(level(await newTab(), "Hard")).toBeChecked();
  await expect(level(page, "Easy")).toBeChecked();
  await page.reload();
  await expect(level(page, "Easy")).toBeChecked();
});

test("another player sits down once though an answer is lost, and outlives the tab", async ({
  page,
  context,
  server,
}) => {
  const table = await openTable(server, ["Ada"], {});
  await table.show(page);
  await button(page, "Join as another player").click();
  await loseAnswer(page, "JoinGame");
  await page.getByLabel("Your name").fill("Ben");
  await button(page, "Take a seat").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("cannot be reached");
  await join(page, "Ben");
  await expect(page.getByText("2 of 4 seats taken")).toBeVisible();
  await page.close();

  const tab = await context.newPage();
  await tab.goto("/");
  await games(tab, "Ben’s").click();
  await expect(player(tab, "Ben")).toContainText("(you)");
  await button(tab, "Settings").click();
  await button(tab, "Play as Ada").click();
  await tab.keyboard.press("Escape");
  await expect(player(tab, "Ada")).toContainText("(you)");
});

test("where storage is blocked, the app says what that means, and plays", async ({ page }) => {
  await page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("Access is denied for this document.", "SecurityError");
        },
      });
    }
  });
  await page.goto("/");
  await expect(page.getByText("This browser stores nothing")).toBeVisible();
  await playBots(page);
  await page.goBack();
  await expect(games(page)).toContainText("Crazy Eights");
});

test("the app works behind a proxy that asks for a login, and invitations leave that out", async ({ page, server }) => {
  const address = await startProxy({ "": server }, "class:secret");
  expect((await fetch(address.replace("cardroom.test", "127.0.0.1"))).status).toBe(401);
  await actAs(page, await server.guest("Ada"), "Ada");
  await logIn(page, `${address}/new/crazy-eights`, "class:secret");
  await button(page, "Open the table").click();
  await expect(player(page, "Ada")).toContainText("(you)");
  await expect(page.getByLabel("Invitation link")).toHaveValue(new RegExp(`^${address}/g/\\w+$`));

  await page.goto(await page.getByLabel("Invitation link").inputValue());
  await button(page, "Fill with bots and start").click();
  await expect(hand(page).getByRole("button")).toHaveCount(5);
});
