import { expect, test } from "./support/fixtures";
import { button, card, eightsRig, openTable, phone, player, prompt } from "./support/tables";

const oldBuild = "0123456789abcdef";
const buildOf = (page) => page.locator("meta[name=build]");

/** Serves the app as another build, all of whose files have other names. Returns the way to upgrade, which removes them. */
async function serveOldBuild(page) {
  // Chromium takes a page that a route has answered for one from the internet.
  await page.context().grantPermissions(["local-network-access"]);
  const files = /\/(assets\/.*\.(js|css)|g\/\w+|build)$/;
  await page.route(files, async (route) => {
    const url = route.request().url();
    if (url.endsWith("/build")) return route.fulfill({ body: oldBuild });
    const response = await route.fetch({ url: url.replace(".old.", ".") });
    const body = (await response.text())
      .replace(/(-[\w-]{8})\.(js|css)\b/g, "$1.old.$2")
      .replace(/(name="build" content=")\w+/, `$1${oldBuild}`);
    await route.fulfill({ response, body });
  });
  return () => page.unroute(files);
}

test("a table that was left open takes the new app, with its seat and a half-typed message", async ({
  page,
  server,
}) => {
  const rig = eightsRig({ hands: ["7S 5H 9D", "3S 4S 6D"], top: "7H", stock: "9C 10C JC" });
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  const upgrade = await serveOldBuild(page);
  await page.setViewportSize(phone);
  await table.show(page);
  await button(page, /chat/i).click();
  const message = page.getByRole("textbox", { name: "Message" });
  await message.fill("Good lu");
  // A tap ends the longer wait for more typing.
  await message.click();
  await expect(buildOf(page)).toHaveAttribute("content", oldBuild);

  await server.stop();
  await upgrade();
  await server.start();
  await expect(buildOf(page)).not.toHaveAttribute("content", oldBuild);
  await button(page, /chat/i).click();
  await expect(message).toHaveValue("Good lu");
  await expect(message).toBeFocused();
  await page.keyboard.type("ck\n");
  await expect(page.getByRole("region", { name: "Messages" }).getByText("Good luck")).toBeVisible();
  await page.keyboard.press("Escape");
  await card(page, "7 of spades").click();
  await expect(prompt(page)).toContainText("Ben’s turn");
});

test("code and words that an upgrade took away bring the new app, but only once", async ({ page, server }) => {
  const table = await openTable(server, ["Ada"], { seats: 3 });
  const upgrade = await serveOldBuild(page);
  await page.goto(table.path);
  await page.getByLabel("Your name").fill("Ben");
  await expect(player(page, "Ada")).toContainText("offline");

  await upgrade();
  // As when one server of several is ahead, and every page comes from those that are behind.
  await page.route("**/build", (route) => route.fulfill({ body: "f".repeat(16) }));
  await page.route("**/Table-*.js", (route) => route.fulfill({ status: 404 }));
  let loads = 0;
  page.on("load", () => loads++);
  for (const load of [1, 2]) {
    await button(page, "Rules").click();
    await expect.poll(() => loads).toBe(load);
    await expect(page.getByLabel("Your name")).toHaveValue("Ben");
  }
  await button(page, "Rules").click();
  await expect(page.getByRole("heading", { name: "This page did not load" })).toBeVisible();
  expect(loads).toBe(2);
});
