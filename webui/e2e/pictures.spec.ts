import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, expectAccessible, test } from "./support/fixtures";
import { button, openTable, player, topCard, trumpsRig } from "./support/tables";

async function dragonPictures(server) {
  const { deck } = await server.call(`{ deck(id: "pocket-dragons") { deck { cards { picture } } } }`);
  return deck.deck.cards.map(({ picture }) => picture);
}

/** Holds a page's requests for pictures until they are let through. This also turns its cache off. */
async function holdPictures(page) {
  const asked = [];
  let letThrough = () => {};
  const held = new Promise((resolve) => {
    letThrough = resolve;
  });
  await page.route("**/pictures/*", async (route) => {
    asked.push(route.request().url().split("/").at(-1));
    await held;
    await route.continue();
  });
  return { asked, letThrough };
}

const pictureIn = (scope) => scope.locator("img");

test("every hand asks for the same pictures, and the game waits for none", async ({ page, server, newVisitor }) => {
  const rig = trumpsRig(
    ["Hare", "Ox", "Snail"].map((name, i) => [name, 50 + i, 4]),
    ["Deer", "Wren", "Pig"].map((name, i) => [name, 10 + i, 80]),
  );
  const pictures = (await dragonPictures(server)).slice(0, 6);
  for (const [i, card] of rig.deck.cards.entries()) Object.assign(card, { picture: pictures[i], text: `Fact ${i}` });
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  const ben = await newVisitor();
  const lines = [await holdPictures(page), await holdPictures(ben)];
  await table.show(page);
  await table.show(ben, 1);

  await expect(topCard(ben)).toContainText("Fact 3");
  await button(topCard(page), "Speed").click();
  await expect(topCard(ben)).toContainText("Fact 4");
  await expect(topCard(page)).toContainText("Fact 1");
  await expect(pictureIn(topCard(ben))).toHaveCount(0);
  for (const { asked } of lines) expect(asked).toEqual(pictures.slice(0, 2));

  const places = () =>
    ben
      .locator(".trumps-value, .shown-card")
      .evaluateAll((all) => all.map((e) => [e.offsetTop, e.offsetHeight, e.offsetWidth]));
  const before = await places();
  for (const line of lines) line.letThrough();
  await expect(pictureIn(topCard(ben))).toHaveAttribute("src", new RegExp(pictures[4]));
  await expect(pictureIn(player(ben, "Ada"))).toHaveAttribute("src", new RegExp(pictures[0]));
  expect(await places()).toEqual(before);

  await button(topCard(page), "Speed").click();
  await expect(pictureIn(topCard(page))).toHaveAttribute("src", new RegExp(pictures[2]));
  await expect(pictureIn(topCard(ben))).toHaveAttribute("src", new RegExp(pictures[5]));
  for (const { asked } of lines) await expect.poll(() => asked).toEqual(pictures);
});

test("twenty long values stay whole and legible on a small phone, under the round's result", async ({
  page,
  server,
}) => {
  const rig = trumpsRig([["Ox"], ["Hare"]], [["Pig"], ["Wren"]]);
  rig.deck.categories = [...Array(20).keys()].map((i) => ({ name: `Distance ${i + 1}`, suffix: "kilometres" }));
  for (const [i, card] of rig.deck.cards.entries()) card.values = Array(20).fill(9_876_543_210_987 - i);
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  await page.setViewportSize({ width: 320, height: 568 });
  await table.show(page);
  await button(topCard(page), "Distance 20").click();
  await expect(page.getByText("You win", { exact: true })).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".shown-card").first()).toBeInViewport({ ratio: 1 });

  const numbers = await page.locator(".trumps-value b, .shown-card b").evaluateAll((labels) =>
    labels.map((label) => {
      const number = new Range();
      number.setStart(label.firstChild, 0);
      number.setEnd(label.firstChild, label.textContent.search(/\skilo/));
      const inside = label.offsetWidth <= label.parentElement.clientWidth;
      return {
        lines: number.getClientRects().length,
        inside,
        legible: parseFloat(getComputedStyle(label).fontSize) >= 11,
      };
    }),
  );
  expect(numbers).toEqual(Array(22).fill({ lines: 1, inside: true, legible: true }));
});

test("a deck downloads with its pictures, and prints nine to a sheet once they have come", async ({ page, server }) => {
  const pictures = await dragonPictures(server);
  const { letThrough } = await holdPictures(page);
  await page.goto("/d/pocket-dragons");
  await expect(page.getByText("game-icons.net")).toBeVisible();
  await page.getByRole("link", { name: "Print the cards" }).click();
  await expect(page.getByText("Waiting for 40 pictures")).toBeVisible();
  await expect(button(page, "Print")).toBeDisabled();
  letThrough();
  await expect(button(page, "Print")).toBeEnabled();
  await expect(pictureIn(page.getByRole("list", { name: "Sheet 1" }))).toHaveCount(9);
  await expectAccessible(page);
  for (const format of ["A4", "Letter"]) {
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(5);
  }

  await page.getByRole("link", { name: "Back to the deck" }).click();
  const downloading = page.waitForEvent("download");
  await button(page, "Download with pictures").click();
  const files = unzipSync(readFileSync(await (await downloading).path()));
  expect(Object.keys(files)).toEqual(["deck.csv", ...pictures.map((id) => `pictures/${id}.svg`)]);
  expect(strFromU8(files["deck.csv"])).toContain("Barnacle");
  expect(strFromU8(files[`pictures/${pictures[0]}.svg`])).toMatch(/^<svg/);
});

test("a linked deck stays in the picker, which says when it is too small or removed", async ({ page, server }) => {
  const maker = await server.guest("Mo");
  const source = { name: "Trio", text: "Name,Legs\nAnt,6\nBat,2\nCat,4" };
  const save = "mutation ($source: DeckSource!) { saveDeck(source: $source) { id } }";
  const { id } = (await server.call(save, { source }, maker)).saveDeck;
  const radio = (name) => page.getByRole("radio", { name });

  await page.goto(`/new/top-trumps?deck=${id}`);
  await expect(page.getByText(/Trio has only 3 cards, too few for \d players/)).toBeVisible();
  await radio("Pocket Dragons").check();
  await page.goto("/new/top-trumps");
  await radio("Trio").check();

  await page.goto("/");
  const offer = page.getByRole("region", { name: "Top Trumps" });
  await expect(offer).toContainText("Trio has only 3 cards, so 3 will play.");
  await button(offer, "Play against bots").click();
  await expect(page).toHaveURL(/\/g\//);

  await server.call("mutation ($id: ID!) { removeDeck(id: $id) }", { id }, maker);
  await page.goto("/new/top-trumps");
  await expect(page.getByText("has been removed, so Pocket Dragons is chosen in its place")).toBeVisible();
  await expect(radio("Trio")).toBeHidden();
});
