import { readFile } from "node:fs/promises";
import { expect, expectAccessible, test } from "./support/fixtures";
import { loseAnswer } from "./support/proxy";
import { button, openTable, phone } from "./support/tables";

test.use({ viewport: phone, reducedMotion: "reduce" });

test("a player downloads their data and deletes it, and the other's page forgets them but still checks the game", async ({
  page,
  server,
  newVisitor,
}) => {
  const ada = await server.guest("Ada Quill");
  const text = "Name,Size,Card text\nAnt,15,by Ada\nBee,25,by Ada\nCat,35,by Ada\nDog,45,by Ada";
  const save = "mutation ($text: String) { saveDeck(source: { text: $text }) { id } }";
  const deckId = (await server.call(save, { text }, ada)).saveDeck.id;
  const options = { kind: "TOP_TRUMPS", seats: 2, roundLimit: 1, deckId };
  const table = await openTable(server, ["Ada Quill", "Ben"], { ...options, host: ada });
  const ben = await table.show(await newVisitor({ reducedMotion: "reduce" }), 1);
  await table.show(page);
  await table.act(0, 'sendMessage(gameId: $id, message: "her words")');
  await table.act(1, 'sendMessage(gameId: $id, message: "his words")');
  for (const [seat, token] of table.tokens.entries()) {
    const { game } = await server.call(`{ game(id: "${table.id}") { legalMoves { notation } } }`, {}, token);
    if (game.legalMoves[0]) await table.move(seat, game.legalMoves[0].notation);
  }
  await expect(ben.getByText("her words").first()).toBeAttached();

  await page.goto("/privacy");
  await expect(page.getByText("This server keeps finished games")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Download or delete your data" }).click();
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Download my data").click()]);
  expect(await readFile(await saved.path(), "latin1")).toContain(`records/${table.id}.json`);

  await button(page, "Delete me").click();
  await expect(page.getByRole("dialog")).toContainText("keeps its names and values");
  await expectAccessible(page);
  await loseAnswer(page, "DeleteMe");
  await button(page, "Delete for good").click();
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await button(page, "Delete for good").click();
  await expect(page.getByRole("dialog")).toHaveCount(1);
  await expect(page.getByRole("dialog", { name: "Deleted" })).toBeVisible();
  expect(await page.context().cookies()).toEqual([]);
  expect(JSON.stringify(await page.evaluate(() => [{ ...localStorage }, { ...sessionStorage }]))).not.toContain("Ada");

  await expect(ben.locator("body")).not.toContainText(/Ada|her words/);
  await expect(ben.locator("body")).toContainText(/Former player/);
  await expect(ben.getByText("his words").first()).toBeAttached();
  await ben.goto(`${server.url}${table.path}/replay`);
  // All but the check of Ben's own random value, since he sat down through the API.
  await expect(ben.getByRole("region", { name: "Shuffle check" }).getByRole("img", { name: "Passed" })).toHaveCount(3);
});
