import { cpSync, mkdirSync } from "node:fs";
import { expect, test } from "./support/fixtures";
import { button, card, eightsRig, openTable, pile, player, prompt } from "./support/tables";

const rig = eightsRig({ hands: ["7S 5H 9D", "3S 4S 6D"], top: "7H", stock: "9C 10C JC" });
const log = (page) => page.getByRole("region", { name: "Game log" });

test("Back closes one dialog at a time, and dialogs leave nothing in the history", async ({ page, server }) => {
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  await page.goto("/decks");
  await table.show(page);
  await button(page, "Menu").click();
  await button(page, "Leave the game").click();
  await expect(page.getByRole("dialog")).toHaveCount(2);
  for (const left of [1, 0]) {
    await page.goBack();
    await expect(page.getByRole("dialog")).toHaveCount(left);
    await expect(page).toHaveURL(table.path);
  }

  await button(page, "Rules").click();
  await page.keyboard.press("Escape");
  await button(page, "Rules").click();
  await page.reload();
  await button(page, "Menu").click();
  await button(page, "Leave the game").click();
  await button(page, "Give up my seat").click();
  await expect(page).toHaveURL("/");
  for (const path of [table.path, "/decks"]) {
    await page.goBack();
    await expect(page).toHaveURL(path);
  }
});

test("a log that does not reach back to the start says so", async ({ page, server }) => {
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  await table.show(page);
  await expect(log(page)).toContainText("Round 1 is dealt");
  await expect(log(page)).not.toContainText("Earlier moves");
  for (let said = 0; said < 150; said++) await table.act(1, 'sendMessage(gameId: $id, message: "Hello")');
  await table.move(0, "7S");
  await page.reload();
  await expect(log(page)).toHaveText(/^Earlier moves are not shown here\..*You play the/);
});

test("sounds that were due while audio was suspended are never played", async ({ page, server }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    localStorage.setItem("cardroom.preferences", JSON.stringify({ sound: true }));
    const awake = new Promise((resolve) => {
      window.wakeAudio = resolve;
    });
    Object.defineProperty(AudioContext.prototype, "state", { value: "suspended" });
    AudioContext.prototype.resume = () => awake;
    window.pitches = [];
    OscillatorNode.prototype.start = function () {
      window.pitches.push(this.frequency.value);
    };
    OscillatorNode.prototype.stop = () => {};
  });
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  await table.show(page, 1);
  await table.move(0, "7S");
  await expect(prompt(page)).toContainText("Your turn");
  await page.clock.runFor(2_000);
  await page.evaluate(() => window.wakeAudio());
  await card(page, "3 of spades").click();
  await expect(prompt(page)).toContainText("Ada’s turn");
  // One card, and neither Ada's card nor the chime for the turn.
  await expect.poll(() => page.evaluate(() => window.pitches)).toEqual([196]);
});

test("the first hint and leaving say what they cost, and a leaver is told why they are watching", async ({
  page,
  server,
}) => {
  const table = await openTable(server, ["Ada", "Ben"], { seats: 2 });
  await table.show(page);
  await button(page, "Menu").click();
  await button(page, "Leave the game").click();
  await expect(page.getByRole("dialog", { name: "Leave for good?" })).toContainText("counts as a loss in your rating");
  await button(page, "Give up my seat").click();
  await expect(page).toHaveURL("/");
  await page.goBack();
  await expect(page.getByText("You gave up your seat, so you are watching.")).toBeVisible();

  const alone = await openTable(server, ["Ada"], { seats: 2, bots: true });
  const hinted = async () =>
    (await server.call("query ($id: ID!) { game(id: $id) { hinted } }", { id: alone.id })).game.hinted;
  await alone.show(page);
  await expect(prompt(page)).toContainText(/Your turn|you owe/);
  await page.keyboard.press("h");
  await expect(page.getByRole("dialog")).toContainText("can lower your rating, but not raise it");
  await page.keyboard.press("Enter");
  expect(await hinted()).toBe(false);
  await button(page, "Hint").click();
  await button(page, "Show the hint").click();
  await expect(page.locator("[data-hinted=true]")).toBeFocused();
  expect(await hinted()).toBe(true);
});

test("the others are offered a bot for an absent player whose turn it is", async ({ page, server }) => {
  // Absence takes a minute, so the page is told of it early. The server knows better.
  await page.routeWebSocket(/graphql/, (socket) => {
    socket.connectToServer().onMessage((text) => socket.send(text.replace('"seatsAbsent":[]', '"seatsAbsent":[1]')));
  });
  await (await openTable(server, ["Ada", "Ben"], { rig })).show(page);
  await expect(button(page, "Let a bot play")).toBeHidden();
  await card(page, "7 of spades").click();
  await expect(page.getByRole("alert")).toContainText("Ben has gone.");
  await button(page, "Let a bot play").click();
  await expect(page.getByRole("alert")).toContainText(/^Ben .*minute/);
});

test("after two time-outs a bot stands in, until the player taps to come back", async ({ page, server }) => {
  const hands = ["3H 4H 5H 6H 9H", "10H JH KH 7S 7D"];
  const table = await openTable(server, ["Ada", "Ben"], {
    rig: eightsRig({ hands, top: "7H", stock: "" }),
    turnSeconds: 5,
  });
  await table.show(page);
  for (const [version, move] of [
    [1, "10H"],
    [3, "JH"],
  ]) {
    await expect.poll(table.version, { intervals: [100] }).toBe(version);
    await table.move(1, move);
  }
  await expect(page.getByRole("alert")).toContainText("A bot is playing your turns");
  await expect(player(page, "Ada")).toContainText("Bot plays");
  await expect(player(page, "Ada").getByRole("timer")).toBeHidden();
  await button(page, "I’m back").click();
  await expect(player(page, "Ada")).not.toContainText("Bot plays");
});

test("a scoring shows the clock standing still, and makes way before it starts", async ({ page, server }) => {
  const deals = eightsRig(
    { hands: ["7S", "KD"], top: "7H", stock: "3C" },
    { hands: ["4S 5S", "6D 9D"], top: "6H", stock: "3C", leader: 0 },
  );
  const table = await openTable(server, ["Ada", "Ben"], { rig: deals, turnSeconds: 30 });
  await page.clock.install();
  await table.show(page);
  await card(page, "7 of spades").click();
  const scoring = page.getByRole("region", { name: "Scores of round 1" });
  await expect(scoring.getByRole("timer")).toHaveAccessibleName("30 seconds left, not yet running");
  await page.clock.runFor(8_200);
  await expect(scoring).toBeHidden({ timeout: 1_000 });
  await page.clock.runFor(7_000);
  await expect(page.getByRole("timer")).toHaveAccessibleName(/^2\d seconds left$/);
});

test("a table follows a database that has lost the last moves", async ({ page, server }) => {
  const [primary, standby] = ["primary", "standby"].map((name) => test.info().outputPath(name));
  const serveFrom = (folder) => server.start(["--db", `${folder}/cardroom.db`]);
  await server.stop();
  mkdirSync(primary);
  await serveFrom(primary);
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  await server.stop();
  cpSync(primary, standby, { recursive: true });
  await serveFrom(primary);
  await table.show(page);
  await card(page, "7 of spades").click();
  await expect(prompt(page)).toContainText("Ben’s turn");

  await server.stop();
  await serveFrom(standby);
  await expect(page.getByRole("alert")).toContainText("The server has lost the latest changes");
  await expect(pile(page)).toHaveAccessibleName(/7 of hearts/);
  await expect(log(page)).not.toContainText("You play");
  await card(page, "5 of hearts").click();
  await expect(prompt(page)).toContainText("Ben’s turn");
  await expect(page.getByRole("alert")).toBeHidden();
});
