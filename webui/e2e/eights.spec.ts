import { expect, test } from "./support/fixtures";
import {
  button,
  card,
  eightsRig,
  hand,
  openTable,
  phone,
  pile,
  player,
  prompt,
  stock,
  stopTime,
  verdict,
} from "./support/tables";

const labels = (cards) => cards.evaluateAll((all) => all.map((held) => held.ariaLabel));

test("the hand is sorted, cards that fit say so, and a tap on another says why not", async ({ page, server }) => {
  const rig = eightsRig({ hands: ["5D KH 5S 1C 10C", "2D 3D", "4D"], top: "KC", stock: "6H 7H" });
  const table = await openTable(server, ["Ada", "Ben", "Cleo"], { rig });
  await table.show(page);

  await expect
    .poll(() => labels(hand(page).getByRole("button")))
    .toEqual(["5 of spades", "king of hearts, fits", "ace of clubs, fits", "10 of clubs, fits", "5 of diamonds"]);
  await expect(pile(page)).toHaveAccessibleName("Top card: king of clubs. Suit to follow: clubs.");
  await expect(stock(page)).toHaveAccessibleName("Draw: 2 cards in the stock");
  await expect(player(page, "Ben")).toContainText("2 cards · 0 pts");
  await expect(player(page, "Ben")).toContainText("Next");

  await card(page, "5 of spades").click();
  await expect(prompt(page)).toContainText("5 of spades is neither a king nor a club.");
  expect(await table.version()).toBe(0);

  await card(page, "10 of clubs").click();
  await expect(prompt(page)).toContainText("Ben’s turn");
  await card(page, "ace of clubs").click();
  await expect(prompt(page)).toContainText("Not yet: it is Ben’s turn.");
});

test("an eight, a debt of two and of four, a skip and a reversal explain themselves", async ({ page, server }) => {
  const hands = ["8H 2S 9D 9H", "2D 4S QS 1S 3H", "5S 6H"];
  const rig = eightsRig({ hands, top: "7C", stock: "3C 4C 5C 6C 9C 10C JC KC" });
  const table = await openTable(server, ["Ada", "Ben", "Cleo"], { rig });
  await table.show(page);

  await card(page, "8 of hearts").click();
  await expect(page.getByRole("dialog")).toContainText("Eights are wild");
  await button(page, "diamonds you hold 1").click();
  await expect(pile(page)).toHaveAccessibleName("Top card: 8 of hearts. Suit to follow: diamonds.");

  await table.move(1, "2D");
  await expect(player(page, "Cleo")).toContainText("Owes 2");
  for (const move of ["draw", "draw", "draw", "draw"]) await table.move(2, move);
  await card(page, "2 of spades, fits").click();
  await expect(player(page, "Ben")).toContainText("Owes 2");

  // Ben answers with two cards, and the second skips Cleo.
  await table.move(1, "4S");
  await table.move(1, "QS");
  await expect(page.getByRole("region", { name: "Game log" })).toContainText("Cleo is skipped by the queen");
  await expect(prompt(page)).toContainText("Nothing fits, so draw");
  for (const miss of [1, 2]) {
    await stock(page).click();
    await expect(prompt(page)).toContainText(`of clubs was miss ${miss}.`);
  }
  await stock(page).click();
  await expect(prompt(page)).toContainText("Ben’s turn");
  await table.move(1, "1S");
  await expect(page.getByText("Play goes right", { exact: true })).toBeVisible();
  await expect(page.getByRole("log")).toContainText("The ace reverses the direction");
});

test("a player is told that they owe four, and that a queen skipped them", async ({ page, server }) => {
  const rig = eightsRig({ hands: ["2H 5C 9D", "2C 3H QC 6D", "9S 10S 5H"], top: "7H", stock: "3C 4S 6S 7S JS KS" });
  const table = await openTable(server, ["Ada", "Ben", "Cleo"], { rig });
  await table.show(page, 2);
  await table.move(0, "2H");
  await table.move(1, "2C");
  await expect(prompt(page)).toContainText("you owe 4 cards One two followed another.");
  await button(page, "Take 4").click();
  await card(page, "3 of clubs, fits").click();
  await expect(prompt(page)).toContainText("Ada’s turn");
  await table.move(0, "5C");
  await table.move(1, "QC");
  await expect(prompt(page)).toContainText("A queen made you miss your turn");
});

test("a round's scoring shows the hands that were left, and stays on the score sheet", async ({ page, server }) => {
  const rig = eightsRig(
    { hands: ["7S", "8C KD 1H"], top: "7H", stock: "3C" },
    { hands: ["4S 5S", "6D 9D"], top: "6H", stock: "3C", leader: 0 },
  );
  await (await openTable(server, ["Ada"], { rig, bots: true })).show(page);
  await card(page, "7 of spades").click();

  const scoring = page.getByRole("region", { name: "Scores of round 1" });
  await expect(scoring.getByRole("heading")).toHaveText("Round 1: You went out");
  await expect(scoring.getByRole("row", { name: /^Bolt/ })).toHaveAccessibleName(
    "Bolt ace of hearts king of diamonds 8 of clubs +61 61",
  );
  await page.reload();
  await expect(scoring).toBeVisible();
  await button(page, "Next round").click();
  await page.reload();
  await expect(card(page, "4 of spades")).toBeVisible();
  await expect(scoring).toBeHidden();
  await expect(player(page, "Bolt")).toContainText("61 pts");

  await button(page, "Score sheet").click();
  await expect(page.getByRole("row", { name: "Total 0 61" })).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Rules").click();
  await expect(page.getByRole("dialog", { name: "Rules" })).toContainText("Once a total reaches 100");
});

test("three bots' instant moves are shown one by one, and a tap catches up without playing", async ({
  page,
  server,
}) => {
  const hands = ["7S 5H 4H KH", "3S 5D KC", "4S 6D QC", "5S 9D JC"];
  const table = await openTable(server, ["Ada"], { rig: eightsRig({ hands, top: "7H", stock: "" }), bots: true });
  await page.clock.install();
  await table.show(page);
  await stopTime(page);

  await card(page, "7 of spades").click();
  await expect.poll(table.version).toBe(4);
  for (const shown of ["7 of spades", "3 of spades", "4 of spades"]) {
    await expect(pile(page)).toHaveAccessibleName(new RegExp(shown));
    await expect(button(page, "Skip ahead")).toBeVisible();
    if (shown !== "4 of spades") await page.clock.runFor(700);
  }
  await card(page, "5 of hearts").click();
  await expect(pile(page)).toHaveAccessibleName(/5 of spades/);
  // Nor does a second tap play, before the player can have seen the table.
  await card(page, "5 of hearts").click();
  await expect(card(page, "5 of hearts")).toHaveAttribute("aria-busy", "false");
  expect(await table.version()).toBe(4);

  await page.clock.runFor(500);
  await card(page, "5 of hearts").click();
  await expect(card(page, "5 of hearts")).toBeHidden();
});

test("nothing takes the place of Skip ahead when it goes", async ({ page, server }) => {
  const rig = eightsRig({ hands: ["7S 5H 4H", "3S 5D", "4S 6D"], top: "7H", stock: "" });
  await page.setViewportSize(phone);
  await page.clock.install();
  await (await openTable(server, ["Ada"], { rig, bots: true })).show(page);
  await stopTime(page);
  await card(page, "7 of spades").click();
  const { x, y } = await button(page, "Skip ahead").boundingBox();
  await expect(async () => {
    await page.clock.runFor(700);
    await expect(card(page, "4 of hearts, fits")).toBeVisible({ timeout: 1 });
  }).toPass();
  await expect(button(page, "Hint")).toBeVisible();
  expect(await page.evaluate((at) => document.elementFromPoint(...at).closest("button"), [x + 22, y + 22])).toBeNull();
});

test("a press that began before the top card changed plays nothing", async ({ page, server }) => {
  const rig = eightsRig({ hands: ["7S 5H", "3S 4D"], top: "7H", stock: "9C" });
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  await table.show(page, 1);
  await card(page, "3 of spades").hover();
  await page.mouse.down();
  await table.move(0, "7S");
  await expect(card(page, "3 of spades, fits")).toBeVisible();
  await page.mouse.up();
  await card(page, "4 of diamonds").click();
  await expect(prompt(page)).toContainText("is neither a seven nor a spade");
  expect(await table.version()).toBe(1);
});

test("a card goes to the pile before the server answers, and comes back if it is refused", async ({ page, server }) => {
  const rig = eightsRig({ hands: ["7S 5H", "3S 4D"], top: "7H", stock: "9C" });
  await (await openTable(server, ["Ada", "Ben"], { rig })).show(page);
  const held = [];
  await page.route("**/graphql", (route) => held.push(route));
  const onPile = pile(page).getByLabel("7 of spades");
  await card(page, "7 of spades").click();
  await expect(card(page, "7 of spades")).toBeHidden();
  await expect(onPile).toBeVisible();
  await expect(prompt(page)).toContainText("Sending your move…");

  await held.pop().fulfill({ json: { errors: [{ message: "not so fast", extensions: { code: "RATE_LIMITED" } }] } });
  await expect(card(page, "7 of spades")).toBeVisible();
  await expect(onPile).toBeHidden();

  await page.unroute("**/graphql");
  await card(page, "7 of spades").click();
  await expect(prompt(page)).toContainText("Ben’s turn");
  await expect(onPile).toBeVisible();
});

test("the prompts tell the truth about a stock that runs out", async ({ page, server }) => {
  const rig = eightsRig({ hands: ["9H KH", "5S 7S JD", "6S 10S 4D"], top: "5C", stock: "3D 4H" });
  const table = await openTable(server, ["Ada", "Ben", "Cleo"], { rig });
  await table.show(page);
  await stock(page).click();
  await expect(prompt(page)).toContainText("miss 1. One card is left in the stock: if it misses too, your turn ends.");
  await stock(page).click();
  await expect(prompt(page)).toContainText("so the turn ends. The stock is empty.");
  await expect(stock(page)).toContainText("Empty");
  await table.move(1, "5S");
  await table.move(2, "6S");
  await expect(prompt(page)).toHaveText(
    "Ben’s turn The stock is empty and none of your cards fitted, so you were passed over.",
  );
  await table.move(1, "7S");
  await table.move(2, "10S");
  await expect(page.getByRole("heading", { name: "Round 1: The stock was empty and nobody could play" })).toBeVisible();
});

test("the prompt explains short debts, eights, queens and aces", async ({ page, server }) => {
  for (const [hands, cards, move, words] of [
    [["2H 3S", "9C"], "4D", "2H", "You cannot answer it, so take the stock’s last card, then play if you can."],
    [["2H 3S", "9C"], "4D 5D", "2H", "take the stock’s last 2, then play if you can."],
    [["2H 3S", "9C"], "4D 5D 6D", "2H", "take them from the stock, then have your turn."],
    [["2H 3S", "9H 9C"], "", "2H", "The two costs you nothing. The stock is empty, so you must play a heart, a two or"],
    [["8H 3S", "9C 9D"], "4D", "8H:C", "The eight named clubs. Play a club or an eight, or draw."],
    [["3H 3S", "8C QH 1H"], "4D", "3H", "Eights are wild. Queens skip a player. Aces reverse play."],
    [["QH 3S", "4S", "9H 9C"], "4D", "QH", "A queen skipped Ben."],
  ]) {
    const rig = eightsRig({ hands, top: "7H", stock: cards });
    const table = await openTable(server, ["Ada", "Ben", "Cleo"].slice(0, hands.length), { rig });
    await table.move(0, move);
    await table.show(page, hands.length - 1);
    await expect(prompt(page)).toContainText(words);
  }
});

test("a spectator of a fast game is not left ever further behind", async ({ page, server }) => {
  const misses = ["C", "D", "S"].flatMap((suit) => [1, 2, 3, 4, 5, 6, 9, 10].map((rank) => rank + suit));
  const rig = eightsRig({ hands: ["KH", "QH"], top: "7H", stock: [...misses, "JS"].join(" ") });
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  await page.clock.install();
  await page.goto(table.path);
  await expect(stock(page)).toHaveAccessibleName(/25 cards/);
  await stopTime(page);
  for (const drawn of misses.keys()) await table.move(Math.floor(drawn / 3) % 2, "draw");
  await expect(stock(page)).toHaveAccessibleName(/: \d cards? /);
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`cards ${reducedMotion === "reduce" ? "keep still where less motion is asked for" : "fly"}`, async ({
    page,
    server,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(() => {
      const { animate } = Element.prototype;
      window.flights = 0;
      Element.prototype.animate = function (...args) {
        window.flights++;
        return animate.apply(this, args);
      };
    });
    const rig = eightsRig({ hands: ["7S 5H", "3D 4D"], top: "7H", stock: "9C 10C" });
    const table = await openTable(server, ["Ada", "Ben"], { rig });
    await table.show(page);
    await card(page, "7 of spades").click();
    await expect(prompt(page)).toContainText("Ben’s turn");
    await table.move(1, "draw");
    await expect(player(page, "Ben")).toContainText("3 cards");
    expect(await page.evaluate(() => window.flights)).toBe(reducedMotion === "reduce" ? 0 : 2);
  });
}

test("a double click makes one move", async ({ page, server }) => {
  const rig = eightsRig({ hands: ["5S 6S", "3D"], top: "7H", stock: "9C 10C JC" });
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  await table.show(page);
  await stock(page).click();
  await expect(prompt(page)).toContainText("miss 1");
  // A slow double click, whose second half comes after the server's answer.
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await card(page, "5 of spades").click();
  await expect(prompt(page)).toContainText("you cannot go back to your hand");
  expect(await table.version()).toBe(1);
});

test("a hint names a move and its reason, and takes the focus to it", async ({ page, server }) => {
  // The eight comes first in the hand, but is worth keeping.
  const rig = eightsRig({ hands: ["8S KH 5S", "3D 4D 5D 6D"], top: "7H", stock: "9C 10C JC" });
  await (await openTable(server, ["Ada"], { rig, bots: true })).show(page);
  await button(page, "Hint").click();
  await expect(prompt(page)).toHaveText(/^Hint: play the Kking of hearts\. [A-Z].+\.$/);
  await expect(card(page, "king of hearts")).toBeFocused();
});

test("a shuffled game against bots is finished by keyboard alone", async ({ page, server }) => {
  const table = await openTable(server, ["Ada"], { bots: true, seats: 2, targetScore: 1 });
  await page.clock.install();
  await table.show(page);
  const offered = page.getByRole("button", { name: /fits$|you hold|See who won|^(Draw|Take)/, disabled: false });

  await expect(async () => {
    await page.clock.runFor(1_000);
    if (await offered.and(page.locator(":focus")).count()) await page.keyboard.press("Enter");
    await expect(verdict(page)).toBeFocused({ timeout: 1 });
  }).toPass({ intervals: [0], timeout: 100_000 });
  await expect(page.getByRole("log")).toContainText(/wins? the game|share/);
});

test("the arrow keys walk along the hand, and D draws", async ({ page, server }) => {
  const rig = eightsRig({ hands: ["5S 9H 4D", "3D"], top: "7H", stock: "9C 10C" });
  await (await openTable(server, ["Ada", "Ben"], { rig })).show(page);
  await expect(card(page, "9 of hearts")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(card(page, "4 of diamonds")).toBeFocused();
  await page.keyboard.press("d");
  await expect(card(page, "9 of clubs")).toBeVisible();
  await expect(stock(page)).toBeFocused();
});

test("the keys work after a dialog and in the suit picker, but not while typing", async ({ page, server }) => {
  const rig = eightsRig({ hands: ["5S 4D", "3D"], top: "7H", stock: "8C 10C" });
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  await table.show(page);
  await page.getByRole("textbox", { name: "Message" }).press("d");
  await button(page, "Rules").click();
  await page.keyboard.press("d");
  await page.keyboard.press("Escape");
  await expect(button(page, "Rules")).toBeFocused();
  expect(await table.version()).toBe(0);

  await page.keyboard.press("d");
  await expect(card(page, "8 of clubs")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(page, "spades you hold 1")).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(pile(page)).toHaveAccessibleName(/Suit to follow: diamonds/);
});
