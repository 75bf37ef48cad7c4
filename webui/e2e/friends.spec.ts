import { expect, test } from "./support/fixtures";
import { button, card, eightsRig, hand, openTable, phone, player, prompt, setHidden, verdict } from "./support/tables";

const rig = eightsRig({ hands: ["7S 5H 9D", "3S 4S 6D"], top: "7H", stock: "9C 10C JC" });
const messages = (page) => page.getByRole("region", { name: "Messages" });

async function say(page, words) {
  await page.getByRole("textbox", { name: "Message" }).fill(words);
  await page.keyboard.press("Enter");
  await expect(messages(page)).toContainText(words);
}

test("players chat and react, markup stays text, and each can mute the others", async ({
  page,
  server,
  newVisitor,
}) => {
  const name = "<img src=x onerror=alert(1)>";
  const table = await openTable(server, [name, "Ben"], { rig });
  await table.show(page);
  const ben = await table.show(await newVisitor({ viewport: phone }), 1);

  await say(page, "<b>good luck</b>");
  await button(ben, "Log and chat, 1 unread").click();
  await expect(messages(ben)).toHaveText(`${name} <b>good luck</b>`);
  await expect(ben.getByRole("region", { name: "Game log" })).toContainText(`${name} sits down.`);
  await button(ben, "Mute chat").click();
  await ben.keyboard.press("Escape");

  await say(page, "are you there?");
  await button(ben, "React").click();
  await button(ben, "Well played").click();
  await expect(messages(page)).toContainText("Ben 👏 Well played");
  await card(page, "7 of spades").click();
  await expect(prompt(ben)).toContainText("Your turn");
  await expect(ben.getByText("are you there?")).toHaveCount(0);
});

test("a rematch keeps people and bots together, with a running tally", async ({ page, server, newVisitor }) => {
  const lastCard = eightsRig({ hands: ["7S", "3S", "4S"], top: "7H", stock: "9C" });
  const table = await openTable(server, ["Ada", "Ben"], { rig: lastCard, bots: true, targetScore: 1 });
  await table.move(0, "7S");
  await table.show(page);
  const ben = await table.show(await newVisitor(), 1);

  await expect(verdict(page)).toHaveText("You win!");
  await button(page, "Rematch").click();
  await expect(player(page, "Ada")).toContainText("1 win");
  await button(ben, "Join the rematch").click();
  for (const viewer of [page, ben]) {
    await expect(hand(viewer).getByRole("button")).toHaveCount(5);
    await expect(viewer.getByRole("main").getByRole("group")).toHaveCount(3);
  }
  await button(ben, "Score sheet").click();
  await expect(ben.getByRole("region", { name: "Running tally" })).toContainText("Ada 1Ben 0");
});

test("a rematch is still on after the first to sit at it has left again", async ({ page, server, newVisitor }) => {
  const lastCard = eightsRig({ hands: ["7S", "3S"], top: "7H", stock: "9C" });
  const table = await openTable(server, ["Ada", "Ben"], { rig: lastCard, targetScore: 1 });
  await table.move(0, "7S");
  await table.show(page);
  const ben = await table.show(await newVisitor(), 1);

  await button(page, "Rematch").click();
  await expect(page.getByText("The others have been offered this rematch.")).toBeVisible();
  await expect(prompt(ben)).toHaveText("Ada offers a rematch.");
  await button(page, "Leave the table").click();
  await expect(page).toHaveURL("/");
  await button(ben, "Join the rematch").click();
  await expect(player(ben, "Ben")).toContainText("Host");

  await page.goto(table.path);
  await expect(prompt(page)).toHaveText("Ben offers a rematch.");
  await button(page, "Join the rematch").click();
  for (const viewer of [page, ben]) await expect(hand(viewer).getByRole("button")).toHaveCount(5);
});

test("a hidden tab calls its player by title, and by sound and notification once switched on", async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    window.calls = [];
    OscillatorNode.prototype.start = () => window.calls.push("tone");
    OscillatorNode.prototype.stop = () => {};
    window.Notification = class {
      static permission = "granted";
      static requestPermission = async () => "granted";
      constructor(title) {
        window.calls.push(title);
      }
      close() {}
    };
  });
  const calls = () => page.evaluate(() => [...new Set(window.calls.splice(0))]);
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  await table.show(page, 1);
  await setHidden(page, true);
  await expect(page).toHaveTitle("Crazy Eights · Cardroom");
  await table.move(0, "7S");
  await expect(page).toHaveTitle(/^● Your turn/);
  expect(await calls()).toEqual([]);

  await setHidden(page, false);
  await card(page, "3 of spades").click();
  await expect(prompt(page)).toContainText("Ada’s turn");
  await button(page, "Menu").click();
  await page.getByRole("switch", { name: "Sound" }).click();
  await page.getByRole("switch", { name: "Notifications" }).click();
  await expect(page.getByRole("switch", { name: "Notifications" })).toBeChecked();
  await calls();
  await setHidden(page, true);
  for (const move of ["draw", "draw", "draw"]) await table.move(0, move);
  await expect(page).toHaveTitle(/^● Your turn/);
  expect(await calls()).toEqual(["tone", "Your turn"]);
});

test("everyone sees who is connected, and a bot plays on for whoever leaves", async ({ page, server, newVisitor }) => {
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  await table.show(page);
  await expect(player(page, "Ben")).toContainText("Offline");
  const ben = await table.show(await newVisitor(), 1);
  await expect(player(page, "Ben")).not.toContainText("Offline");

  await button(ben, "Menu").click();
  await button(ben, "Leave the game").click();
  await button(ben, "Give up my seat").click();
  await expect(ben).toHaveURL("/");
  await expect(player(page, "Ben")).toContainText("Left");
  await card(page, "7 of spades").click();
  await expect(player(page, "Ben")).toContainText("2 cards");
});

test("the clock counts by the server's time, whatever the player's own says", async ({ page, server }) => {
  const table = await openTable(server, ["Ada", "Ben"], { rig, turnSeconds: 600 });
  await page.clock.install({ time: Date.now() + 3_600_000 });
  await table.show(page, 1);
  await expect(player(page, "Ada").getByRole("timer")).toHaveText(/^[89]:\d\d$/);
});

test("a person alone with bots is told of no clock", async ({ page, server }) => {
  await (await openTable(server, ["Ada"], { rig, bots: true, turnSeconds: 60 })).show(page);
  await button(page, "Menu").click();
  await expect(page.getByRole("dialog")).toContainText("No clock");
});

test("when everyone has timed out the game waits until someone is back", async ({ page, server }) => {
  const table = await openTable(server, ["Ada", "Ben"], { rig, turnSeconds: 1 });
  await table.show(page);
  await expect(page.getByRole("alert")).toContainText("The game is paused");
  await expect(page.getByRole("timer")).toBeHidden();
  await button(page, "I’m back").click();
  await expect(page.getByRole("region", { name: "Game log" })).toContainText("You are back");
});
