import { expect, test } from "./support/fixtures";

test("the playground's examples play a whole game with nothing copied by hand", async ({ page }) => {
  await page.goto("/playground");
  // It becomes a menu once the examples have been parsed.
  const runMenu = page.getByRole("button", { name: /Execute query/ }).and(page.locator("[aria-haspopup]"));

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
