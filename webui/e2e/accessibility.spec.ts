import { expectUsable as check, expect, test } from "./support/fixtures";
import { button, card, eightsRig, hand, openTable, phone, topCard, trumpsRig, verdict } from "./support/tables";

async function checkDialog(page, opener) {
  await button(page, opener).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await check(page);
  await page.keyboard.press("Escape");
  await expect(button(page, opener)).toBeFocused();
}

for (const [where, viewport, colorScheme] of [
  ["on a phone in the light", phone, "light"],
  ["on a desktop in the dark", { width: 1280, height: 800 }, "dark"],
]) {
  test.describe(where, () => {
    test.use({ viewport, colorScheme });

    test("the ways in are accessible", async ({ page, server }) => {
      const rig = eightsRig({ hands: ["3S", "4S", "5S", "6S"], top: "7H", stock: "" });
      const table = await openTable(server, ["Ada", "Ben"], { listed: true, rig });
      for (const [path, ready] of [
        ["/g/gone", "There is no table here"],
        ["/new/top-trumps", "Add a deck"],
        ["/new/deck", "Add a category"],
        [table.path, "Ada invites you"],
      ]) {
        await page.goto(path);
        await expect(page.getByText(ready)).toBeVisible();
        await check(page);
      }
      await table.show(page);
      await check(page);
      await checkDialog(page, "Join as another player");
      await page.getByRole("link", { name: "Cardroom" }).click();
      await expect(page.getByText("2 seats free")).toHaveCount(2);
      await check(page);
    });

    test("a game of Crazy Eights is accessible from the deal to the result", async ({ page, server }) => {
      const rig = eightsRig({ hands: ["8H KS 4D", "3S"], top: "7H", stock: "9C" });
      const table = await openTable(server, ["Ada", "Ben"], { rig, targetScore: 1, turnSeconds: 600 });
      await page.clock.install();
      await table.show(page);
      await card(page, "king of spades").click();
      await expect(page.getByText("is neither")).toBeVisible();
      await check(page);
      const dialogs = ["Rules", "Menu", "React", "8 of hearts", ...(viewport === phone ? ["Log and chat"] : [])];
      for (const opener of dialogs) await checkDialog(page, opener);

      await table.move(0, "8H:S");
      await table.move(1, "3S");
      await expect(button(page, "See who won")).toBeFocused();
      await check(page);
      await page.clock.runFor(10_000);
      await expect(verdict(page)).toBeVisible();
      await check(page);
      await checkDialog(page, "Score sheet");
    });

    test("a reveal of Top Trumps and a lost connection are accessible", async ({ page, server }) => {
      const pile = (name, speed) => [1, 2].map((n) => [`${name} ${n}`, speed, n]);
      const table = await openTable(server, ["Ada", "Ben"], { rig: trumpsRig(pile("Hare", 50), pile("Ox", 20)) });
      await table.show(page);
      await button(topCard(page), "Speed").click();
      await expect(topCard(page)).toContainText("Hare 2");
      await check(page);
      await server.stop();
      await expect(page.getByText("Connection lost")).toBeVisible();
      await check(page);
    });
  });
}

test("the four-colour pack gives each suit its own colour, and is remembered with the theme", async ({
  page,
  server,
}) => {
  const rig = eightsRig({ hands: ["3S 3H 3C 3D", "4S"], top: "7H", stock: "" });
  await (await openTable(server, ["Ada", "Ben"], { rig })).show(page);
  const colours = () =>
    hand(page)
      .getByRole("img")
      .evaluateAll((cards) => new Set(cards.map((held) => getComputedStyle(held).color)).size);
  await expect.poll(colours).toBe(2);

  await button(page, "Menu").click();
  await page.getByRole("switch", { name: "Four-colour pack" }).check();
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.reload();
  await expect.poll(colours).toBe(4);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(14, 22, 20)");
});
