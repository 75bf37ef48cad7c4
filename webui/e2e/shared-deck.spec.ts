import { actAs, expect, expectAccessible, test } from "./support/fixtures";
import { button, phone } from "./support/tables";

test.use({ viewport: phone, serve: { flags: ["--passphrase", "sesame"] } });

test("a member's card joins the room's deck once the organiser approves it", async ({ page, server, newVisitor }) => {
  const [teacher, pupil] = [await server.guest("Teacher"), await server.guest("Ada")];
  const making = `mutation { createRoom(name: "Class 4", passphrase: "sesame") { id code } }`;
  const { id, code } = (await server.call(making, {}, teacher)).createRoom;
  await server.call("mutation ($code: String!) { joinRoom(code: $code) { id } }", { code }, pupil);

  await actAs(page, teacher, "Teacher");
  await page.goto(`/r/${id}`);
  await page.getByRole("link", { name: "Start a deck" }).click();
  await page.getByLabel("Name of the deck").fill("Pets");
  await page.getByRole("textbox", { name: "Category 1" }).fill("Weight");
  await page.getByLabel("Unit").first().fill("kg");
  await page.getByRole("textbox", { name: "Category 2" }).fill("Age");
  await button(page, "Start the deck").click();
  await page.getByLabel("Name of the card").fill("Hen");
  await button(page, "Add the card").click();

  const ada = await newVisitor({ viewport: phone });
  await actAs(ada, pupil, "Ada");
  await ada.goto(`/r/${id}/deck`);
  await ada.getByLabel("Name of the card").fill("Cat");
  await ada.getByLabel("Weight (kg)").fill("heavy");
  await button(ada, "Hand the card in").click();
  await expect(ada.getByRole("alert")).toContainText("“heavy” is not a number");
  await ada.getByLabel("Weight (kg)").clear();
  await ada.getByLabel("Weight (kg)").pressSequentially("4,5");
  await ada
    .getByLabel("Add a picture")
    .setInputFiles({ name: "cat.png", mimeType: "image/png", buffer: await page.screenshot() });
  await expect(button(ada, "No picture")).toBeVisible();
  await ada.reload();
  await button(ada, "Hand the card in").dblclick();
  await expect(ada.getByRole("region", { name: "Waiting to be approved (1)" })).toContainText("4.5 kg");

  await expect(button(page, "Approve")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Approve").click();
  await ada.getByRole("link", { name: "Play, print or copy the deck" }).click();
  const cards = ada.getByRole("list", { name: "Cards" });
  await expect(cards).toContainText(/Hen.*Cat.*4\.5 kg/);
  await expect(cards.locator("img")).toHaveCount(1);
});
