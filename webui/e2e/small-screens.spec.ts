import { actAs, expect, test } from "./support/fixtures";
import { button, hand, openTable, phone, player } from "./support/tables";

const wholly = { ratio: 1 };

test.use({ viewport: phone, hasTouch: true });

for (const [how, viewport, heightOverKeyboard] of [
  ["upright", phone, 220],
  ["on its side", { width: 640, height: 360 }, 110],
]) {
  test(`a phone held ${how} shows the join form, also over its keyboard`, async ({ page, server }) => {
    const table = await openTable(server, ["Ada"], {});
    const form = [page.getByLabel("Your name"), button(page, "Join the game")];
    await page.setViewportSize(viewport);
    await page.goto(table.path);
    for (const part of form) await expect(part).toBeInViewport(wholly);

    await page.setViewportSize({ ...viewport, height: heightOverKeyboard });
    for (const part of form) await expect(part).toBeInViewport(wholly);
    await page.keyboard.type("Ben");
    await button(page, "Join the game").tap();
    await expect(player(page, "Ben")).toContainText("(you)");
  });
}

test("a phone's waiting room opens on the link, the chat and the way to start", async ({
  page,
  server,
  newVisitor,
}) => {
  const table = await openTable(server, ["Ada", "Ben"], {});
  await table.show(page);
  const ben = await table.show(await newVisitor(), 1);
  await button(ben, "Chat").tap();
  await ben.getByRole("textbox", { name: "Message" }).fill("ready when you are");
  await ben.keyboard.press("Enter");

  for (const name of ["Copy", "Chat, 1 unread", "Fill with bots and start"]) {
    await expect(button(page, name)).toBeInViewport(wholly);
  }
  const [copy, start] = [await button(page, "Copy").boundingBox(), await button(page, "and start").boundingBox()];
  expect(copy.y + copy.height).toBeLessThan(start.y);
  await button(page, "Chat, 1 unread").tap();
  await expect(page.getByRole("dialog")).toContainText("Ben ready when you are");
  await button(page, "Close").tap();
  await expect(button(page, "unread")).toBeHidden();
  await button(page, "Fill with bots and start").tap();
  await expect(hand(page)).toBeVisible();
});

test("a phone's first page opens on the games that wait for their player", async ({ page, server }) => {
  const token = await server.guest("Ada");
  const open = async (kind) =>
    (await server.call(`mutation { createGame(input: { kind: ${kind} }) { id } }`, {}, token)).createGame.id;
  const id = await open("CRAZY_EIGHTS");
  await server.call("mutation ($id: ID!) { startGame(id: $id, fillWith: EASY) { id } }", { id }, token);
  await open("TOP_TRUMPS");
  await open("TOP_TRUMPS");
  await actAs(page, token, "Ada");
  await page.goto("/");

  const games = page.getByRole("region", { name: "Your games" }).getByRole("link");
  await expect(games).toHaveText([/Your turn/, /4 seats free/]);
  await expect(games.first()).toBeInViewport(wholly);
  await button(page, "Show all 3").tap();
  await expect(games).toHaveCount(3);
});

test("nothing in the header overlaps or leaves the screen, however large the text", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByRole("banner")).toBeVisible();
  for (const size of ["100%", "130%", "200%"]) {
    const boxes = await page
      .getByRole("banner")
      .locator("a:visible, button")
      .evaluateAll((targets, size) => {
        document.documentElement.style.fontSize = size;
        return targets.map((target) => {
          const { top, bottom, left, width } = target.getBoundingClientRect();
          const spills = getComputedStyle(target).overflowX === "visible";
          return { top, bottom, left, right: left + (spills ? target.scrollWidth : width) };
        });
      }, size);
    expect(boxes).toHaveLength(4);
    for (const [i, box] of boxes.entries()) {
      const before = boxes[i - 1];
      if (before && box.top < before.bottom) expect(box.left, size).toBeGreaterThanOrEqual(before.right - 1);
      expect(box.right, size).toBeLessThanOrEqual(phone.width);
    }
  }
});
