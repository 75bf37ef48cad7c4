import { readFileSync } from "node:fs";
import { actAs, expect, expectAccessible, test } from "./support/fixtures";
import { finishGame, jsonFile, playGame } from "./support/pastGames";

const shuffleCheck = (page) => page.getByRole("region", { name: "Shuffle check" });
const hand = (page, name) => page.getByRole("list", { name: "Hands" }).getByRole("listitem", { name, exact: true });
const openRecord = (page, record) => page.getByLabel(/(Choose a|Open another) record/).setInputFiles(jsonFile(record));

const shortEights = {
  format: 1,
  game: "crazy-eights",
  players: ["Ada", "Ben"],
  options: { targetScore: 10 },
  deals: [
    {
      hands: [
        ["5H", "8C"],
        ["KH", "QS"],
      ],
      top: "5S",
      stock: ["2D", "3D"],
    },
  ],
  moves: ["5H", "KH", "8C:D"],
};

test("a record opens with every hand showing, and steps by keyboard and by itself", async ({ page }) => {
  await page.goto("/replay");
  await expectAccessible(page);
  await openRecord(page, { ...shortEights, moves: ["KH"] });
  await expect(page.getByRole("alert")).toContainText("Move 1");

  await openRecord(page, shortEights);
  await expect(page.getByText("Ada won, after 3 moves.")).toBeVisible();
  await expect(hand(page, "Ada").getByRole("img")).toHaveCount(2);
  await expect(hand(page, "Ben").getByRole("img", { name: "queen of spades" })).toBeVisible();
  await expect(shuffleCheck(page)).toContainText("rigged");

  await expect(page.getByRole("region", { name: "Table" }).getByRole("status")).toContainText("5 of spades");

  await page.getByLabel("Open another record").focus();
  await page.keyboard.press("ArrowRight");
  await expect(hand(page, "Ada").getByRole("img")).toHaveAccessibleName("8 of clubs");
  await expect(hand(page, "Ben")).toContainText("To play");
  await expect(page.getByRole("region", { name: "Table" }).getByRole("status")).toContainText("Ada");
  await page.keyboard.press("End");
  await expect(hand(page, "Ada")).toContainText("Winner");
  await expect(hand(page, "Ben")).toContainText("10 points");
  await expect(page.getByRole("figure", { name: "Scores" })).toContainText("Ada 0 and Ben 10");
  await expectAccessible(page);

  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("slider", { name: "Move" })).toHaveValue("2");
  await page.getByRole("button", { name: "Play through" }).click();
  await expect(hand(page, "Ada")).toContainText("Winner");
  await expect(page.getByRole("button", { name: "Play through" })).toBeVisible();
});

test("the browser vouches for a shuffle that it took part in, and for no other", async ({
  page,
  server,
  newVisitor,
}) => {
  const token = await server.guest("Ada");
  const text =
    "Bêtes\nName;Weight;Cold\n;higher;lower\nZoë;0,1 kg;-3\nRex;7000 kg;0\nMoa;90 kg;4\nEmu;40 kg;9\nYak;5 kg;1";
  const { saveDeck } = await server.call(
    "mutation ($text: String) { saveDeck(source: { text: $text }) { id } }",
    { text },
    token,
  );
  await actAs(page, token, "Ada");
  await page.addInitScript(() => localStorage.setItem("cardroom:/:setup", '{"TOP_TRUMPS": {"roundLimit": 5}}'));
  await page.goto(`/d/${saveDeck.id}`);
  await page.getByRole("button", { name: "Play against bots" }).click();
  await page.waitForURL(/\/g\//);
  const { id, record } = await finishGame(server, token, page.url().split("/").at(-1));

  await page.goto(`/g/${id}/replay`);
  await expect(shuffleCheck(page)).toContainText("The shuffle checks out");
  await expect(shuffleCheck(page).getByRole("img", { name: "Passed" })).toHaveCount(4);

  const friend = await newVisitor();
  await friend.goto(await page.getByLabel("Link to this replay").inputValue());
  await expect(shuffleCheck(friend)).toContainText("cannot vouch");
  await expect(shuffleCheck(friend).getByRole("img", { name: "Not checked" })).toHaveCount(2);

  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download the record" }).click();
  expect(JSON.parse(readFileSync(await (await downloading).path(), "utf8"))).toEqual(record);

  // As if the server had shown another commitment, and dropped the browser's value.
  await page.evaluate(() => {
    const [seen] = JSON.parse(localStorage.getItem("cardroom:/:witness"));
    const other = { ...seen, commitment: "0".repeat(64), entropyByGuest: { Ada: "dropped" } };
    localStorage.setItem("cardroom:/:witness", JSON.stringify([other]));
  });
  await page.reload();
  await expect(shuffleCheck(page).getByRole("alert")).toContainText("fails the check");
  await expect(shuffleCheck(page).getByRole("img", { name: "Failed" })).toHaveCount(2);
});

test("an altered record is reported, with what differs", async ({ page, server }) => {
  const token = await server.guest("Ada");
  const { record } = await playGame(server, token, { kind: "CRAZY_EIGHTS", seats: 3, targetScore: 60 });
  await page.goto("/replay");
  await openRecord(page, record);
  await expect(shuffleCheck(page)).toContainText("agrees with itself");

  // Without the moves, no change can be caught by the rules instead.
  const [first, ...later] = record.deals;
  const swapped = [...first.stock.slice(0, -2), ...first.stock.slice(-2).reverse()];
  for (const [change, finding] of [
    [{ deals: [{ ...first, stock: swapped }, ...later], moves: [] }, "Deal 1 differs from the shuffle in the stock."],
    [{ entropy: ["other", "", ""] }, "Deal 1 differs from the shuffle in Ada’s hand"],
    [{ options: { targetScore: 61 }, moves: [] }, "do not give the record’s commitment"],
    [{ deals: record.deals.slice(0, -1) }, "The record lists"],
    [{ moves: record.moves.slice(0, -1) }, "stops before the game’s end"],
    [{ seed: undefined }, "lacks its seed"],
  ]) {
    await openRecord(page, { ...record, ...change });
    await expect(shuffleCheck(page)).toContainText(finding);
    await expect(shuffleCheck(page).getByRole("alert")).toContainText("fails the check");
  }

  await openRecord(page, { ...record, moves: ["pass", ...record.moves] });
  await expect(page.getByRole("alert").first()).toContainText("Move 1");
  await expect(shuffleCheck(page).getByRole("alert")).toContainText("fails the check");
  await expectAccessible(page);

  await openRecord(page, { ...record, Deals: later });
  await expect(page.getByRole("alert")).toHaveText('The key "Deals" in the record must be written "deals".');
  await expect(shuffleCheck(page)).toBeHidden();
});

/** Ada always chooses Speed, on which her cards lose and Ben's win, though they are unbeatable on Size. */
function poorlyPlayed() {
  const cards = Array.from({ length: 240 }, (_, i) => ({ name: `Card ${i}`, values: [240 - i, i] }));
  const hands = [[...cards.keys()].slice(0, 120), [...cards.keys()].slice(120)];
  return {
    format: 1,
    game: "top-trumps",
    players: ["Ada", "Ben"],
    deck: { categories: [{ name: "Size" }, { name: "Speed" }], cards },
    deals: [{ hands, leader: 0 }],
    moves: Array(120).fill("Speed"),
  };
}

test("the coach marks a poor choice, and a long game is fetched as it is needed", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("/replay");
  await openRecord(page, poorlyPlayed());

  const coach = page.getByRole("region", { name: "Coach" });
  await page.getByRole("button", { name: "Last move" }).click();
  await expect(hand(page, "Ben")).toContainText("240 cards");
  await coach.getByRole("button", { name: "Move 1. Size was better than Speed." }).click();
  await expect(hand(page, "Ada")).toContainText("120 cards");
  await expect(page.getByRole("region", { name: "Table" })).toContainText("Coach, to Ada: Size was better than Speed.");
  await expectAccessible(page);

  await coach.getByLabel("Whose moves").selectOption("Ben");
  await expect(coach).toContainText("no clearly better move");
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  test("each of the coach's marks can be tapped, and leads to its reason under its own number", async ({ page }) => {
    await page.goto("/replay");
    // The choice comes back to Ada whenever Ben chooses Size, so her marks crowd the start of the chart.
    const moves = Array.from({ length: 120 }, (_, i) => (i < 10 && i % 2 ? "Size" : "Speed"));
    await openRecord(page, { ...poorlyPlayed(), players: ["W".repeat(40), "M".repeat(40)], moves });
    const remarks = page.getByRole("region", { name: "Coach" }).getByRole("button");
    const chart = page.getByRole("figure", { name: "Cards held" });
    await expect(remarks).toHaveCount(5);

    for (const text of await remarks.allTextContents()) {
      const [move] = text.match(/\d+/);
      await chart.getByTitle(`Move ${move}`, { exact: true }).tap();
      await expect(page.getByText(`Before move ${move} of 120`)).toBeVisible();
      await expect(page.getByText("Coach, to").locator("..")).toBeInViewport({ ratio: 1 });
    }
    await remarks.first().tap();
    await expect(page.getByText("Coach, to").locator("..")).toBeInViewport({ ratio: 1 });

    await chart.getByText("Show the numbers").tap();
    await expect(chart.getByRole("columnheader")).toHaveCount(3);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});

test("Back and a reload return to the same move and player, of a game or of a file", async ({ page, server }) => {
  const { id, record } = await playGame(server, await server.guest("Ada"), { kind: "TOP_TRUMPS", roundLimit: 4 });
  for (const path of [`/g/${id}/replay`, "/replay"]) {
    await page.goto(path);
    if (path === "/replay") await openRecord(page, record);
    await page.getByRole("slider", { name: "Move" }).fill("2");
    await page.getByLabel("Whose moves").selectOption("1");

    await page.getByRole("link", { name: "Statistics" }).click();
    await expect(page.getByRole("heading", { name: "Statistics" })).toBeVisible();
    for (const comeBack of [() => page.goBack(), () => page.reload()]) {
      await comeBack();
      await expect(page.getByText("Before move 3 of 4")).toBeVisible();
      await expect(page.getByLabel("Whose moves")).toHaveValue("1");
    }
  }
});

test("a record that could not be sent is not called altered, and can be sent again", async ({ page }) => {
  await page.goto("/replay");
  await page.route("**/graphql", (route) => route.abort());
  await openRecord(page, shortEights);
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await expect(shuffleCheck(page)).toBeHidden();
  await page.unroute("**/graphql");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText("Ada won, after 3 moves.")).toBeVisible();
});

test("a game that is not over, or not there, has no replay", async ({ page, server }) => {
  const create = "mutation { createGame(input: { kind: CRAZY_EIGHTS }) { id } }";
  const { createGame } = await server.call(create, {}, await server.guest("Ada"));
  await page.goto(`/g/${createGame.id}/replay`);
  await expect(page.getByRole("link", { name: "Go to the table" })).toBeVisible();
  await page.goto("/g/nothing/replay");
  await expect(page.getByRole("heading", { name: "There is no replay to show" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Go to the table" })).toBeHidden();
});
