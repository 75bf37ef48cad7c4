import { expect, expectUsable, test } from "./support/fixtures";
import { button, openTable } from "./support/tables";

test("a player reports a message, and is told when the table is removed", async ({ page, server }) => {
  const table = await openTable(server, ["Ada", "Ben"], { seats: 2 });
  await table.act(1, `sendMessage(gameId: $id, message: "You smell")`);
  await table.show(page);
  await button(page, "Report").click();
  await button(page, "Report: You smell").click();
  await expect(button(page, "Reported: You smell")).toBeVisible();
  await expect(button(page, "Report: Ben")).toBeVisible();
  await expect(button(page, "Report: Ada")).toHaveCount(0);
  await expectUsable(page);
  expect(server.admin("reports")).toContain(`"Ben" said "You smell"`);

  server.admin("remove", "table", page.url(), "--yes");
  const told = page.getByRole("heading", { name: "This table has been removed" });
  await expect(told).toBeVisible();
  await page.reload();
  await expect(told).toBeVisible();
});

test("a draft says which of its pictures the server no longer has", async ({ page, server }) => {
  await page.goto("/new/deck");
  const png = await page.screenshot({ clip: { x: 0, y: 0, width: 20, height: 20 } });
  await page
    .getByLabel("Choose a picture for Card 1")
    .setInputFiles({ name: "a.png", mimeType: "image/png", buffer: png });
  const picture = page.locator(".studio-picture img");
  server.admin("remove", "picture", await picture.getAttribute("src"), "--yes");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("The server no longer has the picture of 1 card.");
  await expect(picture).toHaveCount(0);
});
