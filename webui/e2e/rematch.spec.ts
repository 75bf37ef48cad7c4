import { messages, say } from "./support/chat";
import { expect, expectAccessible, test } from "./support/fixtures";
import { finishGame } from "./support/pastGames";
import { button, eightsRig, hand, join, openTable, player, prompt, verdict } from "./support/tables";

/** A game that Ada has just won against Ben and so many bots, with her page and his on its result. */
async function finished(server, page, newVisitor, bots = 0) {
  const rig = eightsRig({ hands: ["7S", "3S", "4S"].slice(0, 2 + bots), top: "7H", stock: "9C" });
  const table = await openTable(server, ["Ada", "Ben"], { rig, bots: bots > 0, targetScore: 1, botsPause: false });
  await table.move(0, "7S");
  await table.show(page);
  return { table, ben: await table.show(await newVisitor(), 1) };
}

const lines = (page) => messages(page).getByRole("listitem");

test("a rematch keeps people and bots together, with their chat and a running tally", async ({
  page,
  server,
  newVisitor,
}) => {
  const { ben } = await finished(server, page, newVisitor, 1);
  await expect(verdict(page)).toHaveText("You win!");
  await say(ben, "good game");
  await button(page, "Rematch").click();
  await expect(player(page, "Ada")).toContainText("1 win");
  await expect(page.getByRole("group", { name: "Kept for" })).toHaveText(["Ben Awaited", /Medium bot/]);
  await expect(page.getByText("Free seat")).toBeHidden();
  await expect(button(page, "Add a bot")).toBeHidden();
  await expectAccessible(page);

  await expect(lines(page)).toHaveText(["Ben good game"]);
  await say(page, "coming?");
  await expect(messages(ben)).toContainText("coming?");
  await say(ben, "one minute");
  const said = ["Ben good game", "Ada coming?", "Ben one minute"];
  await expect(lines(page)).toHaveText(said);
  await page.reload();
  for (const viewer of [page, ben]) await expect(lines(viewer)).toHaveText(said);

  await button(ben, "Join the rematch").click();
  for (const viewer of [page, ben]) {
    await expect(hand(viewer).getByRole("button")).toHaveCount(5);
    await expect(viewer.getByRole("main").getByRole("group")).toHaveCount(3);
  }
  await button(ben, "Score sheet").click();
  await expect(ben.getByRole("region", { name: "Running tally" })).toContainText("Ada 1Ben 0");
});

test("a newcomer can sit at a rematch once the host frees a seat, and everyone hears everyone", async ({
  page,
  server,
  newVisitor,
}) => {
  const { ben } = await finished(server, page, newVisitor, 1);
  await button(page, "Rematch").click();
  await expect(page.getByText("Waiting for Ben")).toBeVisible();
  const cleo = await newVisitor();
  await cleo.goto(page.url());
  await expect(cleo.getByText("This is a rematch, and it waits for Ben.")).toBeVisible();

  await button(page, /^Free (?!Ben’s)/).click();
  await join(cleo, "Cleo");
  await expect(player(page, "Cleo")).toBeVisible();
  await say(page, "welcome");
  for (const viewer of [ben, cleo]) await expect(lines(viewer)).toHaveText(["Ada welcome"]);

  await button(page, "Start without them").click();
  await expect(prompt(ben)).toHaveText("The rematch is under way without you.");
  await expect(ben.getByRole("link", { name: "Watch the rematch" })).toHaveAttribute(
    "href",
    new URL(page.url()).pathname,
  );
});

test("the offer of a rematch follows it: called off, offered again, and played", async ({
  page,
  server,
  newVisitor,
}) => {
  const { table, ben } = await finished(server, page, newVisitor);
  await button(page, "Rematch").click();
  await expect(prompt(ben)).toHaveText("Ada offers a rematch.");
  await button(page, "Leave the table").click();
  await expect(page).toHaveURL("/");
  await expect(prompt(ben)).toHaveText("The rematch was called off.");
  await button(ben, /^Rematch/).click();
  await expect(player(ben, "Ben")).toContainText("Host");

  await page.goto(table.path);
  await expect(prompt(page)).toHaveText("Ben offers a rematch.");
  await button(page, "Join the rematch").click();
  for (const viewer of [page, ben]) await expect(hand(viewer).getByRole("button")).toHaveCount(5);
  const id = page.url().split("/").at(-1);
  await page.goBack();
  await expect(page.getByRole("link", { name: "Back to the rematch" })).toBeVisible();

  await Promise.all(table.tokens.map((token) => finishGame(server, token, id)));
  await expect(prompt(page)).toHaveText("The rematch has been played.");
  await button(page, "Play again").click();
  await expect(page.getByText("Rematch, game 3")).toBeVisible();
});

test("someone who declines a rematch on the first page joins the next, with their wins", async ({
  page,
  server,
  newVisitor,
}) => {
  const { table, ben } = await finished(server, page, newVisitor, 1);
  await button(ben, "Rematch").click();
  await expect(player(ben, "Ben")).toContainText("Host");
  await page.goto("/");
  const offers = page.getByRole("region", { name: "Another game?" });
  await expect(offers).toContainText("Ben");
  await expectAccessible(page);
  await button(page, "Decline the rematch").click();
  await expect(offers).toBeHidden();
  await expect(ben.getByText("Free seat")).toBeVisible();

  const id = ben.url().split("/").at(-1);
  await server.call("mutation ($id: ID!) { startGame(id: $id) { id } }", { id }, table.tokens[1]);
  await finishGame(server, table.tokens[1], id);
  await page.goto(`/g/${id}`);
  await button(page, "Rematch").click();
  await expect(player(page, "Ada")).toContainText("1 win");
  await expect(page.getByText("Rematch, game 3")).toBeVisible();
});

test("the host changes the rules while another waits at the rematch, who sees them before sitting down again", async ({
  page,
  server,
  newVisitor,
}) => {
  const { ben } = await finished(server, page, newVisitor);
  await button(ben, "Rematch").click();
  await expect(prompt(page)).toHaveText("Ben offers a rematch.");
  await button(page, "Change the rules").click();
  await page.getByRole("radio", { name: "5 min" }).check();
  await expectAccessible(page);
  await button(page, "Offer these rules").click();
  await expect(player(page, "Ada")).toContainText("Host · 1 win");

  await expect(ben).toHaveURL(page.url());
  await expect(ben.getByText("The rules have changed.")).toBeVisible();
  await expect(ben.getByText(/Rematch, game 2.*5 minutes a turn/)).toBeVisible();
  await button(ben, "Join the game").click();
  for (const viewer of [page, ben]) await expect(hand(viewer).getByRole("button")).toHaveCount(5);
});
