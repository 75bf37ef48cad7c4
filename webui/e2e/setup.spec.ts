import { expect, expectAccessible, test } from "./support/fixtures";

test.use({ viewport: { width: 320, height: 568 } });

const choice = (page, group, name) =>
  page.getByRole("group", { name: group, exact: true }).getByRole("radio", { name, exact: true });

test("a preset is a tap away, a refusal comes before the start, and a friend reads the rules", async ({
  page,
  newVisitor,
}) => {
  await page.goto("/new/crazy-eights");
  const open = page.getByRole("button", { name: "Open the table" });
  await expect(choice(page, "Way to play", "Mau-Mau")).toBeInViewport({ ratio: 1 });
  await expect(open).toBeInViewport({ ratio: 1 });
  await expect(page.getByLabel("Your name")).toBeInViewport({ ratio: 1 });
  await page.getByLabel("Your name").fill("Ada");
  await choice(page, "Way to play", "Mau-Mau").check();
  await choice(page, "Seats", "6").check();
  await expect(page.getByRole("alert")).toContainText("at most 5 players");
  await expect(open).toBeDisabled();
  await choice(page, "Seats", "3").check();

  await page.getByText("Change single rules").click();
  await page.getByRole("switch", { name: "No answers" }).check();
  await expect(page.getByRole("switch", { name: "Stack debts" })).not.toBeChecked();
  await expect(page.getByText("Your own rules.")).toBeVisible();
  await expectAccessible(page);
  await choice(page, "Way to play", "Mau-Mau").check();
  await open.click();
  await expect(page.getByRole("region", { name: "How this table plays" })).toContainText("Jacks are wild");

  const friend = await newVisitor({ viewport: { width: 320, height: 568 } });
  await friend.goto(page.url());
  await expect(friend.getByText("Ada invites you")).toBeVisible();
  await expect(friend.getByRole("region", { name: "How this table plays" })).toContainText("Jacks are wild");
  await expect(friend.getByRole("textbox")).toBeInViewport({ ratio: 1 });

  await page.goto("/");
  await expect(page.getByText("Mau-Mau, 2 medium bots, to 100 points")).toBeVisible();
});

test("Take turns is proposed to several people until the host chooses", async ({ page }) => {
  await page.goto("/new/top-trumps");
  await expect(choice(page, "Way to play", "Take turns")).toBeChecked();
  // Five players have five turns of five seconds each.
  await expect(page.getByText("About 2 minutes")).toBeVisible();
  await choice(page, "Bots", "4").check();
  await expect(choice(page, "Way to play", "Classic")).toBeChecked();
  await page.getByRole("switch", { name: "Pass and play" }).check();
  await expect(choice(page, "Way to play", "Take turns")).toBeChecked();
  await choice(page, "Way to play", "Classic").check();
  await page.reload();
  await expect(choice(page, "Way to play", "Classic")).toBeChecked();
});
