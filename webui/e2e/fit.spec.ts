import { expect, test } from "./support/fixtures";
import { button, card, eightsRig, hand, openTable, phone, pile, player } from "./support/tables";

const twenty = ["S", "H"].flatMap((suit) => [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((rank) => rank + suit)).join(" ");
const crowded = eightsRig({ hands: [twenty, "3D", "4D", "5D", "6D", "7D"], top: "KH", stock: "9C" });
const onItsSide = { width: phone.height, height: phone.width };

/** The names of the cards of which less than a square of this size can be tapped. */
const narrowerThan = (cards, size) =>
  cards.evaluateAll(
    (all, far) =>
      all
        .filter((held) => {
          const { x, y } = held.getBoundingClientRect();
          const showsAt = (right, down) => held.contains(document.elementFromPoint(x + right, y + down));
          return !(showsAt(1, 20) && showsAt(far, 20) && showsAt(20, 1) && showsAt(20, far));
        })
        .map((held) => held.ariaLabel),
    size - 1,
  );

test("twenty cards fit a small phone, with 44 pixels each to tap where there is room", async ({ page, server }) => {
  await (await openTable(server, ["Ada"], { rig: crowded, bots: true })).show(page);
  const cards = hand(page).getByRole("button");
  await expect(cards).toHaveCount(20);
  for (const [viewport, size] of [
    [phone, 44],
    [onItsSide, 32],
    [{ width: 320, height: 568 }, 24],
  ]) {
    await page.setViewportSize(viewport);
    await expect.poll(() => narrowerThan(cards, size)).toEqual([]);
    await expect(pile(page)).toBeInViewport({ ratio: 1 });
    await expect(cards.last()).toBeInViewport({ ratio: 1 });
  }
});

test("six long names are told apart on a phone, and all are on the score sheet", async ({ page, server }) => {
  const names = [
    "Ada",
    "Maximiliana Richards",
    "Maximiliana Robinson",
    "Christopher Robin",
    "Christopher Robin",
    "Bartholomew",
  ];
  await page.setViewportSize({ width: 390, height: 664 });
  await (await openTable(server, names, { rig: crowded })).show(page);
  await expect(player(page, names[1])).toContainText("Next");
  await expect(player(page, names[1])).toContainText("Last card");
  for (const [name, own] of [
    [names[1], "Richards"],
    [names[2], "Robinson"],
    ["Christopher Robin 2", "2"],
  ]) {
    const difference = player(page, name).getByText(own, { exact: true });
    await expect(difference).toBeInViewport({ ratio: 1 });
    expect(await difference.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
  }

  await button(page, "Score sheet").click();
  await expect(page.getByRole("columnheader", { name: "Bartholomew" })).toBeInViewport({ ratio: 0.99 });
});

test("large text overlaps nothing in the table's top row", async ({ page, server }) => {
  await page.setViewportSize(phone);
  await (await openTable(server, ["Ada"], { rig: crowded, bots: true })).show(page);
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  const rules = await button(page, "Rules").boundingBox();
  for (const words of ["Crazy Eights", "Rigged"]) {
    const { x, width } = await page.getByRole("banner").getByText(words).boundingBox();
    expect(x + width).toBeLessThanOrEqual(rules.x);
  }
  await expect(button(page, "Menu")).toBeInViewport({ ratio: 1 });
});

test("the scoring of six hands fits a phone on its side", async ({ page, server }) => {
  const rig = eightsRig({ hands: ["7S", "3S", "4S", "5S", "6S", "9S"], top: "7H", stock: "9C" });
  await page.setViewportSize(onItsSide);
  await (await openTable(server, ["Ada"], { rig, bots: true })).show(page);
  await card(page, "7 of spades").click();
  await expect(page.getByRole("row", { name: "9 of spades" })).toBeInViewport({ ratio: 0.99 });
  await expect(button(page, "Next round")).toBeInViewport({ ratio: 0.99 });
});
