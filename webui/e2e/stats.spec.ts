import { actAs, expect, expectAccessible, test } from "./support/fixtures";
import { playGame } from "./support/pastGames";

const quickTrumps = { kind: "TOP_TRUMPS", seats: 2 };

/** A deck on which every round is a draw, so that a game's figures follow from its round limit. */
async function drawnGame(server, token, roundLimit) {
  const { saveDeck } = await server.call(
    "mutation ($text: String) { saveDeck(source: { text: $text }) { id } }",
    { text: `Name,Size\n${"Twin,1\n".repeat(40)}` },
    token,
  );
  return playGame(server, token, { ...quickTrumps, deckId: saveDeck.id, roundLimit });
}

async function numbersOf(page, chart) {
  const figure = page.getByRole("figure", { name: chart });
  await figure.getByText("Show the numbers").click();
  return figure.locator("tbody tr");
}

test("an empty page invites a first game", async ({ page }) => {
  await page.goto("/stats");
  await expect(page.getByRole("region", { name: "Top Trumps" }).getByRole("definition")).toHaveText(Array(5).fill("0"));
  await expectAccessible(page);
  await page.getByRole("link", { name: "Play the first game" }).click();
  await expect(page.getByRole("button", { name: "Play against bots" })).toHaveCount(2);
});

test("the figures, the charts and the rating follow the games played", async ({ page, server, newVisitor }) => {
  const token = await server.guest("Ada");
  // Each ends level at its round limit: a win shared by the person and the bot.
  for (const rounds of [1, 2, 7]) await drawnGame(server, token, rounds);
  await actAs(page, token, "Ada");
  await page.goto("/stats");

  const figures = page.getByRole("region", { name: "Top Trumps" }).getByRole("definition");
  await expect(figures).toHaveText(["3", "3", "3", "3.33", "7"]);
  await expect(await numbersOf(page, "People against bots")).toHaveText(["People3", "Bots3"]);
  await expect((await numbersOf(page, "Game lengths")).getByRole("cell")).toHaveText([..."1100001"]);
  await expect(page.getByRole("figure", { name: "Games over time" })).toContainText("3 games in the last 30 days");
  await expect(await numbersOf(page, "Your rating")).toHaveCount(3);
  await expect(page.getByRole("figure", { name: "Your rating" })).toContainText(
    /easy bot \d+, medium bot \d+ and hard bot/,
  );
  await expectAccessible(page);

  await page.getByRole("radio", { name: "Crazy Eights" }).check();
  await page.reload();
  await expect(page.getByRole("heading", { name: "No games of Crazy Eights yet" })).toBeVisible();

  const stranger = await newVisitor({ colorScheme: "dark", viewport: { width: 360, height: 640 } });
  await stranger.goto("/stats");
  await expect(stranger.getByText("to get a rating")).toBeVisible();
  await expect(stranger.getByRole("region", { name: "Your games" })).toBeHidden();
  await expectAccessible(stranger);
});

test("a player pages through their games, and opens a replay", async ({ page, server }) => {
  const token = await server.guest("Ada");
  // Ada's two cards beat the bot's whatever is chosen.
  const cards = [9, 8, 2, 1].map((size) => ({ name: `Size ${size}`, values: [size] }));
  const deals = [
    {
      hands: [
        [0, 1],
        [2, 3],
      ],
      leader: 0,
    },
  ];
  const rig = JSON.stringify({ deck: { categories: [{ name: "Size" }], cards }, deals });
  const first = await playGame(server, token, { ...quickTrumps, rig });
  for (let i = 0; i < 6; i++) await playGame(server, token, { ...quickTrumps, roundLimit: 1 });
  await actAs(page, token, "Ada");
  await page.goto("/stats");

  const games = page.getByRole("region", { name: "Your games" }).getByRole("listitem");
  await expect(games).toHaveCount(6);
  await page.getByRole("button", { name: "Older" }).click();
  await expect(games).toHaveCount(1);
  await expect(games).toContainText("You won");
  await expect(games).toContainText("Rigged, so not counted");
  await expect(games.getByRole("cell")).toHaveText(["2", "0"]);
  await expect(page.getByRole("button", { name: "Older" })).toBeDisabled();
  await page.getByRole("button", { name: "Newer" }).click();
  await expect(games).toHaveCount(6);

  await page.getByRole("button", { name: "Older" }).click();
  await expect(games).toHaveCount(1);
  await games.getByRole("link", { name: "Replay" }).click();
  await expect(page).toHaveURL(`/g/${first.id}/replay`);
  await expect(page.getByText("This game was rigged")).toBeVisible();
  await page.goBack();
  await expect(games).toContainText("Rigged, so not counted");
});

test("games that a player left are listed without a replay, and long names fit", async ({ page, server }) => {
  const [name, friendsName] = ["W".repeat(40), "M".repeat(40)];
  const [token, friend] = [await server.guest(name), await server.guest(friendsName)];
  async function leave(...leavers) {
    const create = "mutation { createGame(input: { kind: CRAZY_EIGHTS, seats: 2 }) { id } }";
    const { id } = (await server.call(create, {}, token)).createGame;
    await server.call("mutation ($id: ID!) { joinGame(id: $id) { id } }", { id }, friend);
    for (const leaver of leavers)
      await server.call("mutation ($id: ID!) { leaveGame(id: $id) { id } }", { id }, leaver);
  }
  await leave(token, friend);
  await leave(token);
  await actAs(page, token, name);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("/stats");

  const games = page.getByRole("region", { name: "Your games" }).getByRole("listitem");
  await expect(games).toHaveText([/You left.*The others play on/, /You left.*never finished/]);
  await expect(games.getByRole("link")).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const heading = await games.first().getByRole("columnheader", { name: "Points" }).boundingBox();
  expect(heading.x + heading.width).toBeLessThan(320);
});

test("each part of the page that fails to load can be tried again", async ({ page, server }) => {
  const token = await server.guest("Ada");
  await playGame(server, token, { ...quickTrumps, roundLimit: 1 });
  await actAs(page, token, "Ada");
  const failing = new Set(["Stats", "Rating", "History"]);
  await page.route("**/graphql", (route) =>
    failing.delete(route.request().postDataJSON().operationName) ? route.abort() : route.continue(),
  );
  await page.goto("/stats");

  const tryAgain = page.getByRole("button", { name: "Try again" });
  await tryAgain.click();
  await expect(tryAgain).toHaveCount(2);
  await tryAgain.first().click();
  await expect(page.getByRole("figure", { name: "Your rating" })).toBeVisible();
  await tryAgain.click();
  await expect(page.getByRole("region", { name: "Your games" }).getByRole("listitem")).toHaveCount(1);
});
