import { readFileSync } from "node:fs";
import { actAs, expect, expectUsable, test } from "./support/fixtures";
import { button, hand, player } from "./support/tables";

const smallPhone = { viewport: { width: 320, height: 568 }, reducedMotion: "reduce" };
const longName = "Bartholomew Featherstonehaugh-Smythe III";

const link = (page, name) => page.getByRole("link", { name });
const heading = (page, name) => page.getByRole("heading", { name });

/** Makes a room through the API. enter shows its page to its organiser, or to someone who joins it. */
async function makeRoom(server) {
  const organiser = await server.guest("Olga");
  const { id, code } = (await server.call(`mutation { createRoom(name: "7B") { id code } }`, {}, organiser)).createRoom;
  async function enter(page, name) {
    const token = name ? await server.guest(name) : organiser;
    if (name) await server.call(`mutation { joinRoom(code: "${code}") { id } }`, {}, token);
    await actAs(page, token, name ?? "Olga");
    await page.goto(`${server.url}/r/${id}`);
    return page;
  }
  return { enter };
}

test("a room is made, joined by its code, played in under its house rules, and left", async ({ page, newVisitor }) => {
  await page.goto("/");
  await link(page, "Make a room").click();
  await page.getByLabel("Name of the room").fill("Class 7B");
  await page.getByLabel("Your name").fill("Olga");
  await button(page, "Make the room").dblclick();
  const code = await page.getByText(/^\w{5}-\w{5}$/).textContent();
  await button(page, "Change the rules of Crazy Eights").click();
  await page.getByRole("radio", { name: "One round", exact: true }).check();
  await button(page, "Keep these rules").click();

  const bart = await newVisitor({ ...smallPhone, colorScheme: "dark" });
  await bart.goto(new URL("/join#AAAAA-AAAAA", page.url()).href);
  await expect(bart.getByRole("alert")).toContainText("No room has that code");
  await bart.getByLabel("Room code").fill(code.toLowerCase());
  await button(bart, "Find the room").click();
  await bart.getByLabel("Your name").fill(longName);
  await expectUsable(bart);
  await button(bart, "Join the room").click();
  await expect(page.getByText("1 of 1 player here")).toBeVisible();
  await expectUsable(bart);

  await link(bart, "Play Crazy Eights").click();
  await button(bart, "Open the table").click();
  await expect(page.getByRole("region", { name: "Tables" })).toContainText("One round");
  await link(page, /seats free/).click();
  await expect(page.getByText("You organise this room without playing")).toBeVisible();
  await link(page, "Class 7B").click();

  await button(page, "Manage").click();
  await button(page, longName).click();
  await button(page, "Remove from the room").click();
  await expectUsable(page);
  await page.getByRole("button", { name: "Remove", exact: true }).click();
  await expect(heading(bart, /You are watching|This table has closed/)).toBeVisible();
  await bart.goto(page.url());
  await expect(heading(bart, "You are not in this room")).toBeVisible();

  await page.goto(`/join#${code}`);
  await button(page, "I am not Olga").click();
  await page.getByLabel("Your name").fill("Cleo");
  await button(page, "Join the room").click();
  await expect(page.getByRole("region", { name: "People" }).getByRole("listitem")).toContainText([/Cleo/]);
  await expect(button(page, "Room settings")).toBeHidden();
});

test("a tournament leads its players to their tables and back, and ends on the projector", async ({
  page,
  server,
  newVisitor,
}) => {
  const room = await makeRoom(server);
  const ada = await room.enter(await newVisitor(smallPhone), "Ada");
  const sum = await room.enter(await newVisitor(smallPhone), "=1+1");
  await link(sum, "Cardroom").click();
  await room.enter(page);
  await link(page, "New tournament").click();
  await page.getByRole("radio", { name: "One round", exact: true }).check();
  await expectUsable(page);
  await button(page, "Start the tournament").click();

  for (const visitor of [ada, sum]) await expect(hand(visitor)).toBeVisible();
  await expect(player(ada, "=1+1")).not.toContainText("Bot plays");
  await ada.goBack();
  await expect(link(ada, "Go to your table")).toBeVisible();
  await ada.reload();
  await expect(hand(ada)).toBeVisible();

  await link(page, "Projector").click();
  await expect(heading(page, "0 of 1 table finished")).toBeVisible();
  await expectUsable(page);
  await ada.clock.install();
  await button(page, "Finish now").click();
  await button(page, "Finish it").click();
  await expect(page.getByRole("list", { name: "Podium" })).toContainText("Ada");
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download CSV").click()]);
  expect(readFileSync(await file.path(), "utf8")).toContain(`,"'=1+1",`);

  await expect(async () => {
    await ada.clock.fastForward(5_000);
    await expect(heading(ada, "Final standings")).toBeVisible({ timeout: 300 });
  }).toPass();
  await expectUsable(ada);
});
