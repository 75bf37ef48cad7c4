import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./support/fixtures";

const birds = "Bird\tWeight\tSong\tEggs\nRobin\t18,5 g\tsweet\t5\nWren\t9 g\tloud\t5\nÉider\t900 g\tsoft\t4\n";
const upload = (page, name, buffer) =>
  page.getByLabel("Upload a file").setInputFiles({ name, mimeType: "text/csv", buffer });
const cards = (scope) => scope.getByRole("list", { name: "Cards" }).locator("> li");

async function keepBirds(page) {
  await page.goto("/new/deck");
  await upload(page, "Garden_birds.csv", Buffer.from(`\ufeff${birds}`, "utf16le"));
  await page.getByLabel("Use of Weight").selectOption("Lowest wins");
  await page.getByRole("button", { name: "Keep this deck" }).click();
  await expect(page.getByRole("heading", { level: 1, name: "Garden birds" })).toBeVisible();
}

test("a file that is no deck is refused with what to do about it", async ({ page }) => {
  await page.goto("/new/deck");
  for (const [bytes, advice] of [
    [Buffer.from("PK\x03\x04"), "CSV UTF-8"],
    [Buffer.from(birds, "latin1"), "Line 4: this is not UTF-8"],
    [Buffer.alloc(3 << 20, "x"), "at most 1 MB"],
  ]) {
    await upload(page, "birds.csv", bytes);
    await expect(page.getByRole("alert")).toContainText(advice);
  }
});

test("others see a deck only through its link, from which they can play it", async ({ page, newVisitor }) => {
  await keepBirds(page);
  await expectAccessible(page);
  const link = await page.getByLabel("Link to this deck").inputValue();

  const friend = await newVisitor();
  await friend.goto("/decks");
  await expect(friend.getByRole("link", { name: /Pocket Dragons/ })).toBeVisible();
  await expect(friend.getByRole("link", { name: /Garden birds/ })).toBeHidden();
  await expectAccessible(friend);

  await friend.goto(link);
  await expect(cards(friend)).toHaveCount(3);
  await expect(friend.getByRole("button", { name: "Remove" })).toBeHidden();
  await friend.getByRole("link", { name: "Play with friends" }).click();
  await expect(friend.getByRole("radio", { name: /Garden birds/ })).toBeChecked();
  await friend.goBack();
  await friend.getByRole("button", { name: "Play against bots" }).click();
  await friend.waitForURL(/\/g\//);

  await page.getByRole("button", { name: "Remove" }).click();
  await page.getByRole("button", { name: "Remove it" }).click();
  await expect(page.getByRole("link", { name: /Pocket Dragons/ })).toBeVisible();
  await expect(page.getByRole("link", { name: /Garden birds/ })).toBeHidden();

  // The game keeps its own copy, but the link and the remembered choice are gone.
  await friend.reload();
  await friend.getByRole("button", { name: "Rules", exact: true }).click();
  await friend.getByRole("button", { name: "Browse the deck" }).click();
  await expect(cards(friend.getByRole("dialog", { name: "Garden birds" }))).toHaveCount(3);
  await friend.goto(link);
  await expect(friend.getByRole("heading", { name: "There is no such deck" })).toBeVisible();
  await friend.goto("/new/top-trumps");
  await expect(friend.getByRole("radio", { name: /Pocket Dragons/ })).toBeChecked();
});

test("a deck can be searched, ranked and downloaded", async ({ page }) => {
  await keepBirds(page);
  await page.getByLabel("Order").selectOption("Weight");
  await expect(cards(page)).toContainText(["Wren", "Robin", "Éider"]);
  await page.getByLabel("Find a card").fill("eid");
  await expect(cards(page)).toHaveText([/Éider/]);

  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download CSV" }).click();
  const file = await downloading;
  expect(file.suggestedFilename()).toBe("Garden birds.csv");
  expect(readFileSync(await file.path(), "utf8")).toBe(
    "\ufeffGarden birds\r\nName,Weight,Eggs\r\n,lower,higher\r\nRobin,18.5 g,5\r\nWren,9 g,5\r\nÉider,900 g,4\r\n",
  );
});

test.describe("on a server with a passphrase", () => {
  test.use({ serve: { flags: ["--passphrase", "open sesame"] } });

  test("keeping a deck asks for it", async ({ page }) => {
    await page.goto("/new/deck");
    await page.getByRole("button", { name: "Start from an example" }).click();
    await page.getByRole("button", { name: "Keep this deck" }).click();
    await expect(page.getByRole("alert")).toContainText("passphrase");
    await page.getByLabel("Server passphrase").fill("open sesame");
    await page.getByRole("button", { name: "Keep this deck" }).click();
    await expect(page.getByRole("heading", { level: 1, name: "Garden visitors" })).toBeVisible();
  });
});
