import { messages, say } from "./support/chat";
import { expect, expectAccessible, test } from "./support/fixtures";
import { button, eightsRig, openTable, player } from "./support/tables";

test("a host hands the table over, and players see how many are watching", async ({ page, server, newVisitor }) => {
  const table = await openTable(server, ["Ada", "Ben"], { seats: 3 });
  await table.show(page);
  const stranger = await newVisitor();
  await stranger.goto(server.url + table.path);
  await button(page, "Hand the table over").click();
  await expectAccessible(page);
  await button(page, "Make Ben the host").click();
  await expect(player(page, "Ben")).toContainText("Host");
  await expect(page.getByText("You are the host")).toBeHidden();
  await expect(page.getByText("1 watching")).toBeVisible();

  await table.act(1, "startGame(id: $id)");
  await expect(page.getByRole("img", { name: "1 watching" })).toBeVisible();
  await stranger.close();
  await expect(page.getByRole("img", { name: "1 watching" })).toBeHidden();
});

test("a muted player goes unheard by the muter alone, after a reload and under a new name in the rematch", async ({
  page,
  server,
  newVisitor,
}) => {
  const rig = eightsRig({ hands: ["7S", "3S", "4S"], top: "7H", stock: "9C" });
  const table = await openTable(server, ["Ada", "Ben", "Cleo"], { rig, targetScore: 1 });
  await table.show(page);
  const cleo = await table.show(await newVisitor(), 2);
  const lines = (viewer) => messages(viewer).getByRole("listitem");
  await table.act(1, 'sendMessage(gameId: $id, message: "hurry up")');
  await button(page, "Mute a player").click();
  await expectAccessible(page);
  await page.getByLabel("Mute Ben").check();
  await page.keyboard.press("Escape");
  await table.act(1, "sendReaction(gameId: $id, reaction: LAUGH)");
  await say(cleo, "take your time");
  await expect(lines(cleo)).toHaveCount(3);
  await expect(lines(page)).toHaveText(["Cleo take your time"]);
  await expect(page.getByRole("log")).not.toContainText("Ben laughs");

  await table.move(0, "7S");
  await button(page, "Rematch").click();
  await expect(page.getByText("Rematch, game 2")).toBeVisible();
  await server.call(
    `mutation ($id: ID!) {
      renameGuest(name: "Dee") { name } joinGame(id: $id) { id } sendMessage(gameId: $id, message: "me again") { id }
    }`,
    { id: page.url().split("/").at(-1) },
    table.tokens[1],
  );
  await page.reload();
  await expect(lines(page)).toHaveText(["Cleo take your time"]);
  await button(page, "1 muted").click();
  await page.getByLabel("Mute Dee").uncheck();
  await page.keyboard.press("Escape");
  await expect(messages(page)).toContainText("Dee me again");
});
