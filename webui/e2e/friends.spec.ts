import { messages, say } from "./support/chat";
import { expect, test } from "./support/fixtures";
import { button, card, eightsRig, openTable, phone, player, prompt, setHidden } from "./support/tables";

const rig = eightsRig({ hands: ["7S 5H 9D", "3S 4S 6D"], top: "7H", stock: "9C 10C JC" });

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

test("a reload keeps the chat, however much has happened since", async ({ page, server }) => {
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  await table.act(1, 'sendMessage(gameId: $id, message: "long ago")');
  // More changes than the log reaches back.
  for (let i = 0; i < 160; i++) await table.act(i % 2, "sendReaction(gameId: $id, reaction: WOW)");
  await table.act(1, 'sendMessage(gameId: $id, message: "just now")');
  await table.show(page);
  await expect(messages(page).locator("[data-event=MessageSent]")).toHaveText(["Ben long ago", "Ben just now"]);
});

test("a message that is sent again after a lost answer is said once", async ({ page, server }) => {
  await (await openTable(server, ["Ada", "Ben"], { rig })).show(page);
  await page.getByRole("textbox", { name: "Message" }).fill("hello");
  await page.route("**/graphql", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, "Send").click();
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await button(page, "Send").click();
  await expect(page.getByRole("textbox", { name: "Message" })).toBeEmpty();
  await say(page, "again");
  await expect(messages(page).getByRole("listitem")).toHaveText(["Ada hello", "Ada again"]);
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
