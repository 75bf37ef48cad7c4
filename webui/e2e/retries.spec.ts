import { actAs, expect, test } from "./support/fixtures";
import { loseAnswer } from "./support/proxy";
import { button, eightsRig, hand, openTable } from "./support/tables";

const rig = eightsRig({ hands: ["7S 5H 9D", "3S 4S 6D"], top: "7H", stock: "9C 10C JC" });
const failure = (page) => page.getByRole("alert").filter({ hasText: "The server cannot be reached" });

/** Taps until the answer to each of these operations has been lost once, and then once more. */
async function tapThroughLosses(page, target, ...operations) {
  for (const operation of operations) {
    const { lost } = await loseAnswer(page, operation);
    await target.click();
    await lost;
    await expect(failure(page)).toBeVisible();
  }
  await target.click();
}

async function signIn(page, server) {
  const token = await server.guest("Ada");
  await actAs(page, token, "Ada");
  return (query) => server.call(query, {}, token);
}

test("an answer lost at each step of opening a table leads to one table, with the bots asked for", async ({
  page,
  server,
}) => {
  const call = await signIn(page, server);
  await page.goto("/new/crazy-eights");
  await page.getByRole("group", { name: "Bots", exact: true }).getByRole("radio", { name: "2" }).check();
  await tapThroughLosses(page, button(page, "Open the table"), "CreateGame", "JoinGame", "AddBot");
  await expect(page.getByText("3 of 4 seats taken")).toBeVisible();
  expect((await call("{ me { games { status } } }")).me.games).toEqual([{ status: "WAITING" }]);
});

test("a game whose start went unanswered is the one that opens, and the next is a new one", async ({
  page,
  server,
}) => {
  const call = await signIn(page, server);
  const play = button(page, "Play against bots").first();
  await page.goto("/");
  await tapThroughLosses(page, play, "StartGame");
  await expect(hand(page)).toBeVisible();
  expect((await call("{ me { games { id } } }")).me.games).toHaveLength(1);

  await page.goBack();
  await play.click();
  await expect(hand(page)).toBeVisible();
  expect((await call("{ me { games { id } } }")).me.games).toHaveLength(2);
});

test("a message or reaction sent again is said once, and one said again is said twice", async ({ page, server }) => {
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  await table.show(page);
  const message = page.getByRole("textbox", { name: "Message" });
  const said = page.getByRole("region", { name: "Messages" }).getByRole("listitem");
  await message.fill("Hello");
  await tapThroughLosses(page, button(page, /^Send$/), "SendMessage");
  await expect(message).toHaveValue("");

  await button(page, "React").click();
  await tapThroughLosses(page, button(page.getByRole("dialog"), "Well played"), "SendReaction");
  await expect(page.getByRole("dialog")).toBeHidden();
  await message.fill("Hello");
  await message.press("Enter");
  await expect(said).toHaveText([/Hello/, /Well played/, /Hello/]);
});

test("a deck is kept once and removed without complaint, though each answer is lost", async ({ page, server }) => {
  const call = await signIn(page, server);
  const myDecks = async () => (await call("{ decks { origin } }")).decks.filter(({ origin }) => origin === "MINE");
  await page.goto("/new/deck");
  await button(page, "Start from an example").click();
  await tapThroughLosses(page, button(page, "Keep this deck"), "SaveDeck");
  await expect(page).toHaveURL(/\/d\//);
  expect(await myDecks()).toHaveLength(1);

  await button(page, "Remove").click();
  await tapThroughLosses(page, button(page, "Remove it"), "RemoveDeck");
  await expect(page).toHaveURL("/decks");
  expect(await myDecks()).toEqual([]);
});
