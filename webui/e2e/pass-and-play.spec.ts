import { expect, expectAccessible, test } from "./support/fixtures";
import {
  button,
  card,
  eightsRig,
  hand,
  join,
  openTable,
  pile,
  player,
  stock,
  topCard,
  trumpsRig,
  verdict,
} from "./support/tables";

const cover = (page, name) => button(page, `Over to ${name}`);

async function setUp(page, game, names, rig) {
  await page.goto("/");
  await page.getByRole("region", { name: game }).getByRole("link", { name: "Pass and play" }).click();
  for (const [place, name] of names.entries()) await page.getByLabel(`Player ${place + 1}`, { exact: true }).fill(name);
  const file = { name: "rig.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(rig)) };
  await page.locator("input[type=file]").setInputFiles(file);
}

/** A table that has just been uncovered takes no move for a moment. */
const tapUntil = (target, done) =>
  expect(async () => {
    await target.click({ timeout: 500 }).catch(() => {});
    await done({ timeout: 1_000 });
  }).toPass();

async function expectNowhere(page, ...cards) {
  await expect(hand(page)).toBeHidden();
  const html = await page.content();
  for (const name of cards) expect(html).not.toContain(name);
}

test("two people pass a small phone through a game and into its rematch", async ({ page, server }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const rig = eightsRig({ hands: ["5H 6H", "KS"], top: "7H", stock: "3C 4C 9C 10D" });
  await setUp(page, "Crazy Eights", ["Ada", "Ben"], rig);
  await page.getByRole("radio", { name: "One round" }).check();
  await button(page, "Deal the cards").click();
  await expect(cover(page, "Ada")).toBeFocused();
  await expectNowhere(page, "5 of hearts", "king of spades");
  await expect(page.getByRole("timer")).toBeHidden();
  await expectAccessible(page);

  await cover(page, "Ada").click();
  await expect(hand(page)).toBeVisible();
  await page.reload();
  await cover(page, "Ada").click();
  // The second half of a double tap comes as soon as there is a cover for it to land on.
  await expect(card(page, "5 of hearts")).toBeFocused();
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      const next = [...document.querySelectorAll("button")].find((b) => b.textContent.includes("Over to Ben"));
      next?.click();
      if (next) observer.disconnect();
    }).observe(document.body, { childList: true, subtree: true });
  });
  await tapUntil(card(page, "5 of hearts"), (wait) => expect(pile(page)).toHaveAccessibleName(/5 of hearts/, wait));
  await expect(cover(page, "Ben")).toBeFocused();
  await expectNowhere(page, "6 of hearts", "king of spades");

  await cover(page, "Ben").click();
  await tapUntil(stock(page), (wait) => expect(page.getByText("Your turn is over.")).toBeVisible(wait));
  await expect(card(page, "9 of clubs")).toBeVisible();
  await button(page, "Hide my cards").click();
  await expect(cover(page, "Ada")).toBeVisible();
  await expectNowhere(page, "of clubs", "king of spades");

  await page.goBack();
  await page.goto("/");
  await page.getByRole("link", { name: /pass and play.*Ada’s turn/ }).click();
  await cover(page, "Ada").click();
  await tapUntil(card(page, "6 of hearts"), (wait) => expect(button(page, "See who won")).toBeVisible(wait));
  await button(page, "See who won").click();
  await expect(verdict(page)).toHaveText("Ada wins!");
  await expect(page.getByText("The lowest score wins: 0 points to 26.")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("figure")).toContainText("Ada went out with the");
  await expect(button(page, /^Rematch/)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  const guests = await page.evaluate(() => JSON.parse(localStorage.getItem("cardroom:/:guests")));
  const seats = guests.map(({ token }) =>
    server.call("query ($id: ID!) { game(id: $id) { mySeat } }", { id: page.url().split("/").at(-1) }, token),
  );
  expect(await Promise.all(seats)).toEqual([{ game: { mySeat: 0 } }, { game: { mySeat: 1 } }]);

  await button(page, /^Rematch/).click();
  await expect(cover(page, "Ada")).toBeVisible();
  await expect(player(page, "Ben")).toContainText("5 cards");
});

test("a second person sits down on the device, and a friend elsewhere sees them both", async ({
  page,
  server,
  newVisitor,
}) => {
  const rig = trumpsRig(
    [
      ["Hare", 9, 2],
      ["Mole", 1, 1],
    ],
    [
      ["Toad", 2, 3],
      ["Lynx", 8, 9],
    ],
    [
      ["Wren", 3, 1],
      ["Boar", 4, 8],
    ],
  );
  await (await openTable(server, ["Ada"], { rig, turnSeconds: 60 })).show(page);
  await button(page, "Add someone on this device").click();
  await page.getByLabel("Their name").fill("Ben");
  await button(page, "Take a seat").click();
  await expect(player(page, "Ben")).toContainText("With Ada");
  const friend = await newVisitor();
  await friend.goto(page.url());
  await join(friend, "Cy");

  await expect(cover(page, "Ada")).toBeVisible();
  await expect(page.getByRole("timer")).toBeVisible();
  await expect(friend.getByRole("main")).not.toContainText("Offline");
  await expectNowhere(page, "Hare", "Toad");
  await cover(page, "Ada").click();
  await tapUntil(topCard(page).getByRole("button", { name: "Speed" }), (wait) =>
    expect(topCard(page)).toBeHidden(wait),
  );
  // Ada chooses again, but everyone is looking at the cards that were turned up.
  await expect(player(page, "Ben")).toContainText("Toad");
  await expectNowhere(page, "Mole", "Lynx");

  await button(page, "Menu").click();
  await button(page, "Leave the game").click();
  await button(page, "Ada leaves").click();
  await expect(player(friend, "Ada")).toContainText("Left");
  await expect(player(page, "Ben")).toContainText("(you)");
});
