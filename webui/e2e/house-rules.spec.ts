import { expect, expectAccessible, test } from "./support/fixtures";
import { button, card, eightsRig, hand, openTable, player, prompt, stock } from "./support/tables";

const ranks = { wildRank: "J", skipRank: "8", reverseRank: "", debtRank: "7" };
const mauMau = { ...ranks, stackTwos: true, drawLimit: 1, mayKeep: true, reshuffle: true, lastCardCall: true };
const smallPhone = { width: 320, height: 568 };

test("marks, prompts and the rules sheet tell the table's own ranks", async ({ page, server }) => {
  const rig = eightsRig({ hands: ["JS 8H 7C QH", "7H 9D 10D"], top: "9H", stock: "KH 1C 10C", leader: 1 });
  const table = await openTable(server, ["Ada", "Ben"], { rig, ...mauMau });
  await table.show(page);
  await expect(card(page, "jack of spades")).toHaveAccessibleDescription("Jacks are wild.");
  await expect(card(page, "8 of hearts")).toContainText("Skip");
  await expect(card(page, "queen of hearts")).toHaveAccessibleDescription("");
  await table.move(1, "7H");
  await expect(prompt(page)).toContainText("A seven: you owe 2 cards Take them from the stock, or play a seven");
  await button(page, "Take 2").click();
  await expect(prompt(page)).toContainText("Play a heart, a seven or a jack, or draw.");

  await button(page, "Rules").click();
  const rules = page.getByRole("dialog", { name: "Rules" });
  await expect(rules).toContainText("50 for a jack, 10 for a king or a queen, 1 for an ace");
  await expect(rules).not.toContainText(/eight is wild|reverses/);
});

test("a call is made beforehand, by key or in the suit picker, and one that is forgotten costs two cards", async ({
  page,
  server,
}) => {
  const rig = eightsRig({ hands: ["9S KH", "9D 10S QS KS"], top: "9H", stock: "JC 1D 10C QC" });
  const table = await openTable(server, ["Ada", "Ben"], { rig, ...mauMau });
  await page.setViewportSize(smallPhone);
  await table.show(page);
  const call = button(page, "Last card!");
  await expect(call).toBeInViewport({ ratio: 1 });
  await card(page, "9 of spades").click();
  await expect(prompt(page)).toContainText("You did not call");
  await expect(player(page, "Ada")).toContainText("Forgot to call");
  await expect(hand(page).getByRole("button")).toHaveCount(3);
  await call.click();
  await expect(prompt(page)).toContainText("Call when you hold two cards");

  await table.move(1, "KS");
  await card(page, "king of hearts, fits").click();
  await expect(prompt(page)).toContainText("Ben’s turn");
  await table.move(1, "draw");
  await expect(card(page, "jack of clubs, fits")).toBeVisible();
  await page.keyboard.press("l");
  await expect(call).toHaveAttribute("aria-pressed", "true");
  await call.click();
  await card(page, "jack of clubs").click();
  await expect(button(page.getByRole("dialog"), "Last card!")).toHaveAttribute("aria-pressed", "false");
  await page.keyboard.press("l");
  await expect(page.getByRole("dialog")).toContainText("You will call last card as you play.");
  await expectAccessible(page);
  await button(page, "diamonds you hold 1").click();
  await expect(player(page, "Ada")).toContainText("Called!");
  await expect(hand(page).getByRole("button")).toHaveCount(1);
  await expect(call).toHaveAttribute("aria-pressed", "false");
});

test("a drawn card may be kept, and the discards refill the stock", async ({ page, server }) => {
  const rig = eightsRig({ hands: ["QC KC 1C", "10H 9D 10D"], top: "9H", stock: "KH", leader: 1 });
  const table = await openTable(server, ["Ada", "Ben"], { rig, ...mauMau });
  await page.setViewportSize(smallPhone);
  await table.move(1, "10H");
  await table.show(page);
  await stock(page).click();
  await expect(prompt(page)).toContainText("that you drew, or keep it and end your turn.");
  await expect(page.getByRole("log")).toContainText("shuffled into a new stock of 1 card");
  await expectAccessible(page);
  await button(page, "Keep it").click();
  await expect(prompt(page)).toContainText("Ben’s turn");
  await expect(card(page, "king of hearts")).toBeVisible();
});
