import { expect, expectAccessible, test } from "./support/fixtures";
import { button, phone } from "./support/tables";

const cell = (scope, heading, card) => scope.getByLabel(`${heading} of card ${card}`, { exact: true });
const cards = (scope) => scope.getByRole("list", { name: "Cards" }).locator("> li");

async function read(scope, text) {
  await scope.getByLabel("Or paste cells from a spreadsheet").fill(text);
  await button(scope, "Read these cells").click();
}

test("a host answers a paste's questions, mends its cells by keyboard, and plays with it", async ({ page }) => {
  await page.goto("/new/top-trumps");
  await button(page, "Add a deck").click();
  const studio = page.getByRole("dialog", { name: "Add a deck" });
  await read(studio, "Planet\tWidth\tMoons\n\tlowr\thigher\nMercury\t4,879\t0\nVenus\t12,104\tlots\nMars\t6,779\t2\n");
  await expect(studio.getByRole("alert")).toContainText("lowr");
  await button(studio, /lowe/i).click();
  await expect(cell(studio, "Moons", 2)).toHaveAttribute("aria-invalid", "true");
  await expectAccessible(page);
  await studio.getByLabel("Numbers are written").selectOption("POINT");

  await page.keyboard.press("Escape");
  await page.reload();
  await button(page, "Add a deck").click();
  await cell(studio, "Width", 1).focus();
  for (const key of ["End", "ArrowRight", "ArrowDown", "0", "Enter", "Enter"]) await page.keyboard.press(key);
  await expect(cell(studio, "Moons", 4)).toBeFocused();
  await button(studio, "Undo").click();
  await expect(cell(studio, "Moons", 4)).toBeHidden();
  await expect(studio).toContainText("3 cards, ready to play.");
  await studio.getByLabel("Deck name").fill("<b>Planets</b>");
  await button(studio, "Keep this deck").click();
  await expect(page.getByRole("radio", { name: "<b>Planets</b>" })).toBeChecked();
  await button(page, "See the cards").click();
  await expect(page.getByRole("row", { name: /^Width/ })).toContainText(/4,879 to 12,104.*Lowest/);
});

test("a deck with pictures is made on a phone, and two editors do not overwrite each other", async ({ page }) => {
  await page.setViewportSize(phone);
  await page.goto("/new/deck");
  await page.getByLabel("Deck name").fill("Pets");
  await page.getByLabel("Heading of column 2").fill("Legs");
  for (const unused of [2, 3]) await button(page, `Remove Category ${unused}`).click();
  for (const [name, legs] of [
    ["Zoë the cat", "4"],
    ["Hen", "2"],
  ]) {
    await page.getByLabel("Name", { exact: true }).fill(name);
    await page.getByLabel("Legs", { exact: true }).fill(legs);
    if (name !== "Hen") await button(page, "Next card").click();
  }
  const photo = { mimeType: "image/png", buffer: await page.screenshot() };
  await page
    .getByLabel("Match pictures by name")
    .setInputFiles(["zoe_the_cat.PNG", "dog.png"].map((name) => ({ ...photo, name })));
  await expect(page.getByRole("alert")).toContainText("No card is named like dog.png.");
  await expect(page.getByText("2 cards, ready to play.")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Keep this deck").click();
  await expect(cards(page).filter({ has: page.locator("img") })).toHaveText([/Zoë the cat/]);
  const link = page.url();

  await page.getByRole("link", { name: "Edit" }).click();
  await page.getByLabel("Legs", { exact: true }).fill("3");
  const id = link.split("/").at(-1);
  const { token } = await page.evaluate(() => JSON.parse(localStorage.getItem("cardroom:/:guest")));
  await page.request.post("/graphql", {
    headers: { Authorization: `Bearer ${token}` },
    data: {
      query: `mutation { changeDeck(id: "${id}", revision: 1, source: { text: "Name,Legs\\nAnt,6\\nEel,0" }) { id } }`,
    },
  });
  await button(page, "Save changes").click();
  await expect(page.getByRole("alert")).toContainText("saved somewhere else");
  await button(page, "Save mine over it").click();
  await expect(page).toHaveURL(link);
  await expect(cards(page).filter({ has: page.locator("img") })).toHaveText([/Zoë the cat.*Legs 3/]);
});

test("the grid of a thousand cards makes only the rows in view, and leads to a fault far down", async ({ page }) => {
  const rows = Array.from({ length: 1000 }, (_, i) => `Card ${i},${i === 899 ? "many" : i},${i % 97}`);
  await page.goto("/new/deck");
  const buffer = Buffer.from(["Name,Size,Luck", ...rows].join("\n"));
  await page.getByLabel("Upload a file").setInputFiles({ name: "big.csv", mimeType: "text/csv", buffer });
  await button(page, "Show it").click();
  await expect(cell(page, "Size", 900)).toBeFocused();
  await expect(cell(page, "Size", 899)).toBeInViewport();
  expect(await page.getByRole("row").count()).toBeLessThan(30);
  await page.keyboard.type("7");
  await expect(page.getByText("1,000 cards, ready to play.")).toBeVisible();
});
