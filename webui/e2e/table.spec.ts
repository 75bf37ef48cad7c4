import { expect, test } from "./support/fixtures";
import { button, card, eightsRig, openTable, prompt } from "./support/tables";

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
