import { expect } from "./fixtures";

export const messages = (page) => page.getByRole("region", { name: "Messages" });

export async function say(page, words) {
  await page.getByRole("textbox", { name: "Message" }).fill(words);
  await page.keyboard.press("Enter");
  await expect(messages(page)).toContainText(words);
}
