import { expect, expectAccessible, test } from "./support/fixtures";
import { button, openTable, player, prompt, stopTime, topCard, trumpsRig, verdict } from "./support/tables";

const crown = (page, name) => player(page, name).getByRole("img", { name: "won the round" });

test("two people see every value, a draw, the communal pile and the winner", async ({ page, server, newVisitor }) => {
  const rig = trumpsRig(
    [
      ["Hare", 50, 4],
      ["Ox", 20, 900],
      ["Snail", 1, 30],
    ],
    [
      ["Deer", 50, 80],
      ["Wren", 30, 1],
      ["Pig", 10, 20],
    ],
  );
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  await table.show(page);
  const ben = await table.show(await newVisitor(), 1);

  // Of the five other cards, the hare is faster than four and ties with one.
  await expect(button(topCard(page), "Speed")).toHaveAccessibleName(/Speed 50 ?, beats 90% of the deck/);
  await expect(button(topCard(page), "Weight")).toHaveAccessibleName(/lowest wins/);
  await expect(page.getByText("Deer")).toBeHidden();
  await expect(button(topCard(ben), "Speed")).toBeDisabled();
  await expect(prompt(ben)).toContainText("Ada is choosing");

  await button(topCard(page), "Speed").click();
  for (const viewer of [page, ben]) {
    await expect(viewer.getByRole("main")).toContainText("A draw");
    await expect(viewer.getByText("Communal pile: 2")).toBeVisible();
    await expect(player(viewer, "Ada")).toContainText("Hare 50");
    await expect(player(viewer, "Ben")).toContainText("Deer 50");
    await expect(viewer.getByRole("banner")).toContainText("Round 2");
  }

  await expect(topCard(page)).toContainText("Ox");
  await button(topCard(page), "Weight").click();
  await expect(crown(page, "Ben")).toBeVisible();
  await expect(crown(page, "Ada")).toBeHidden();
  await expect(player(page, "Ben")).toContainText("5 cards");
  await expect(page.getByText("Communal pile: 0")).toBeVisible();

  await button(topCard(ben), "Speed").click();
  await expect(verdict(page)).toHaveText("Ben wins!");
  await expect(verdict(ben)).toHaveText("You win!");
  await button(page, "Score sheet").click();
  await expect(page.getByRole("row", { name: "Ben 6 2" })).toBeVisible();
});

test("six take turns on a small phone, and a missing value loses", async ({ page, server }) => {
  const pile = (name, weight) => [1, 2, 3, 4, 5, 6, 7].map((n) => [`${name} ${n}`, n, weight]);
  const names = ["Ada", "Ben", "Cy", "Di", "Ed", "Flo"];
  const rig = trumpsRig(
    pile("Mist", null),
    ...["Ox", "Elk", "Yak", "Cow", "Hog"].map((name, i) => pile(name, 500 + i)),
  );
  const table = await openTable(server, names, { rig, turnsEach: 1 });
  await page.setViewportSize({ width: 320, height: 568 });
  await table.show(page);
  await expect(page.getByText("Lap 1 of 1")).toBeVisible();
  await expect(player(page, "Ben")).toContainText("Next");
  await expect(button(topCard(page), "Weight")).toHaveAccessibleName(/no value/);

  await button(topCard(page), "Weight").click();
  await expect(crown(page, "Ben")).toBeVisible();
  await expect(player(page, "Ada")).toContainText("Mist 1 –");
  await expect(player(page, "Cy")).toContainText("Next");
  for (const name of names) await expect(player(page, name)).toBeInViewport({ ratio: 0.99 });
  await expectAccessible(page);

  for (const seat of [1, 2, 3, 4, 5]) await table.move(seat, "Weight");
  await page.reload();
  await expect(verdict(page)).toHaveText("Ben wins!");
});

test("once a player is out the bots' rounds are shown in turn, with a jump to the end", async ({ page, server }) => {
  const pile = (name, speed, weight) => [1, 2, 3, 4, 5].map((n) => [`${name} ${n}`, speed + n, weight + n]);
  const rig = trumpsRig([["Snail", 1, 999]], pile("Hare", 90, 0), pile("Ox", 10, 500));
  const table = await openTable(server, ["Ada"], { rig, bots: true });
  await page.clock.install();
  await table.show(page);
  await stopTime(page);

  await button(topCard(page), "Speed").click();
  await expect(prompt(page)).toContainText("You are out of cards");
  await expect(button(page, "Jump to the end")).toBeVisible();
  await expect(page.getByRole("main")).toContainText("Round 1: you chose");
  await page.clock.runFor(2_000);
  await expect(page.getByRole("main")).toContainText("Round 1: you chose");
  await page.clock.runFor(2_000);
  await expect(page.getByRole("main")).toContainText("Hare 2");

  await button(page, "Jump to the end").click();
  await expect(verdict(page)).toBeVisible();
  await expect(page.getByRole("main")).toContainText("11 cards");
  // The second half of a double tap may land on the result's buttons.
  await page.getByRole("link", { name: "Replay" }).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(page).toHaveURL(table.path);

  await page.clock.resume();
  await page.getByRole("link", { name: "Play one bot, for more turns" }).click();
  await button(page, "Deal the cards").click();
  await expect(topCard(page)).toBeVisible();
  await expect(page.getByRole("main").getByRole("group")).toHaveCount(2);
});

test("a quick game with a built-in deck is finished by keyboard alone", async ({ page }) => {
  await page.clock.install();
  await page.goto("/new/top-trumps");
  await page.getByRole("radio", { name: "Quick" }).press("Space");
  await page.getByRole("group", { name: "Seats" }).getByRole("radio", { name: "2" }).press("Space");
  await page.getByRole("group", { name: "Bots", exact: true }).getByRole("radio", { name: "1" }).press("Space");
  await button(page, "Deal the cards").press("Enter");

  await expect(async () => {
    await page.clock.runFor(3_000);
    if (await topCard(page).locator(":focus").count()) await page.keyboard.press("2");
    await expect(page.getByRole("heading", { name: /win/ })).toBeFocused({ timeout: 1 });
  }).toPass({ intervals: [0], timeout: 100_000 });
  await expect(page.getByRole("banner")).toContainText("Round 20");
});

test("a hint marks a category, and the rules lead to the whole deck", async ({ page, server }) => {
  const rig = trumpsRig([["Hare", 50, 900]], [["Wren", 30, 1]]);
  await (await openTable(server, ["Ada"], { rig, bots: true })).show(page);
  await button(page, "Hint").click();
  await expect(prompt(page)).toHaveText(/^Hint: pick Speed\. [A-Z].+\.$/);
  await expect(topCard(page).locator("[aria-current]")).toContainText("Speed");
  await expect(button(topCard(page), "Speed")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(button(topCard(page), "Weight")).toBeFocused();

  await button(page, "Rules").click();
  await button(page, "Browse the deck").click();
  await expect(page.getByRole("dialog", { name: "The deck" })).toContainText("Wren");
});

test("a category is marked before the server answers, and no longer if it is refused", async ({ page, server }) => {
  const rig = trumpsRig([["Hare", 50, 4]], [["Deer", 40, 80]]);
  await (await openTable(server, ["Ada", "Ben"], { rig })).show(page);
  await page.waitForLoadState("networkidle");
  const held = [];
  await page.route("**/graphql", (route) => held.push(route));
  await button(page, /^Speed/).click();
  await expect(button(page, /^Speed/)).toHaveAttribute("aria-busy", "true");
  await expect.poll(() => held.length).toBe(1);
  await held[0].fulfill({ json: { errors: [{ message: "not so fast", extensions: { code: "RATE_LIMITED" } }] } });
  await expect(button(page, /^Speed/)).toHaveAttribute("aria-busy", "false");
});
