import { expect, expectAccessible, test } from "./support/fixtures";

// It becomes a menu once the examples have been parsed.
const runMenuOf = (page) => page.getByRole("button", { name: /Execute query/ }).and(page.locator("[aria-haspopup]"));

test("the playground's examples play a whole game with nothing copied by hand", async ({ page }) => {
  await page.goto("/playground");
  const runMenu = runMenuOf(page);

  async function run(operation) {
    await runMenu.click();
    const answered = page.waitForResponse((response) => response.request().postDataJSON()?.operationName === operation);
    await page.getByRole("menuitem", { name: operation, exact: true }).click();
    const { data, errors } = await (await answered).json();
    expect(errors).toBeUndefined();
    await expect(page.getByRole("region", { name: "Result Window" })).toContainText(Object.keys(data)[0]);
    return Object.values(data)[0];
  }

  await run("CreateGuest");
  await run("CreateGame");
  let game = await run("AddBot");
  while (game.status !== "FINISHED") game = await run(game.legalMoves.length ? "Move" : "Look");
  expect(await run("Statistics")).toMatchObject({ gamesPlayed: 1 });

  await runMenu.click();
  await page.getByRole("menuitem", { name: "Watch" }).click();
  await expect(page.getByRole("region", { name: "Result Window" })).toContainText("Explorer sits down.");
});

for (const colorScheme of ["light", "dark"]) {
  test(`the playground is accessible in the ${colorScheme}, and Tab leaves its editor`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto("/playground");
    const editor = page.getByRole("textbox", { name: "Operations" });
    await editor.focus();
    await page.keyboard.press("Tab");
    await expect(editor).not.toBeFocused();

    await runMenuOf(page).click();
    await page.getByRole("menuitem", { name: "CreateGuest" }).click();
    await expect(page.getByRole("region", { name: "Result Window" })).toContainText("token");
    await expect(page.getByRole("menu")).toBeHidden();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Show Documentation Explorer" }).click();
    await expect(page.getByText("Root Types")).toBeVisible();
    await page.getByRole("heading", { level: 1 }).click({ position: { x: 150, y: 5 } });
    await expectAccessible(page);
  });
}
