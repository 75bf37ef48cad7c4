import { expect, expectAccessible, test } from "./support/fixtures";
import { logIn, startProxy } from "./support/proxy";

// It becomes a menu once the examples have been parsed.
const runMenuOf = (page) => page.getByRole("button", { name: /Execute query/ }).and(page.locator("[aria-haspopup]"));

const editorOf = (page, name) => page.getByRole("region", { name, exact: true }).locator(".CodeMirror:visible");
const variablesOf = (page) =>
  editorOf(page, "Variables").evaluate(({ CodeMirror }) => JSON.parse(CodeMirror.getValue()));

async function pick(page, operation) {
  await runMenuOf(page).click();
  await page.getByRole("menuitem", { name: operation, exact: true }).click();
}

async function run(page, operation) {
  const answered = page.waitForResponse((response) => response.request().postDataJSON()?.operationName === operation);
  await pick(page, operation);
  const { data, errors } = await (await answered).json();
  expect(errors).toBeUndefined();
  await expect(page.getByRole("region", { name: "Result Window" })).toContainText(Object.keys(data)[0]);
  return Object.values(data)[0];
}

test("the playground's examples play a whole game with nothing copied by hand", async ({ page }) => {
  await page.goto("/playground");
  await run(page, "CreateGuest");
  await run(page, "CreateGame");
  let game = await run(page, "AddBot");
  while (game.status !== "FINISHED") game = await run(page, game.legalMoves.length ? "Move" : "Look");
  expect(await run(page, "Statistics")).toMatchObject({ gamesPlayed: 1 });

  await pick(page, "Watch");
  await expect(page.getByRole("region", { name: "Result Window" })).toContainText("Explorer sits down.");
});

test("the playground's token gets past a proxy that asks for a login", async ({ page, server }) => {
  const address = await startProxy({ "": server }, "class:secret");
  await logIn(page, `${address}/playground`, "class:secret");
  await run(page, "CreateGuest");
  expect(await run(page, "CreateGame")).toHaveProperty("id");
});

test.describe("on a phone, at a server with a passphrase", () => {
  test.use({ serve: { flags: ["--passphrase", "sesame"] }, viewport: { width: 360, height: 640 }, hasTouch: true });

  test("the variables follow what another player does, and one can move while subscribed", async ({ page, server }) => {
    await page.goto("/playground");
    await expect(page.getByText("put the passphrase")).toBeInViewport();
    await expect.poll(() => variablesOf(page)).toEqual({ passphrase: "" });
    await editorOf(page, "Variables").evaluate(({ CodeMirror }) => CodeMirror.setValue('{"passphrase": "sesame"}'));
    await run(page, "CreateGuest");
    const { id } = await run(page, "CreateGame");
    await pick(page, "Watch");
    const updates = page.getByRole("region", { name: "Updates" });
    await expect(updates).toContainText("Explorer sits down.");

    // The game starts when the friend sits down, and the explorer leads.
    const friend = await server.guest("Ben");
    await server.call("mutation ($id: ID!) { joinGame(id: $id) { id } }", { id }, friend);
    await expect
      .poll(() => variablesOf(page))
      .toEqual({ passphrase: "sesame", id, version: 0, move: expect.any(String) });
    const game = await run(page, "Move");
    await expect(updates).toContainText(`"version": ${game.version}`);
    for (const pane of ["Query Editor", "Variables", "Result Window"]) {
      const { width, height } = await editorOf(page, pane).boundingBox();
      expect([pane, width > 270, height > 100]).toEqual([pane, true, true]);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);

    await updates.getByRole("button", { name: "Stop" }).click();
    await expect(updates).toBeHidden();
    await run(page, "CreateGuest");
    expect(await variablesOf(page)).toEqual({ passphrase: "sesame" });
  });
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
