import { actAs, expect, test } from "./support/fixtures";
import { button, card, eightsRig, openTable, phone, prompt } from "./support/tables";
import { tour } from "./support/tour";

/** Runs in the page. A folded section counts as shown, and what is marked as another language or as code does not. */
function wordsShown() {
  const shown = [...document.body.querySelectorAll("*:not(script, noscript, code, kbd, [lang])")];
  const texts = shown.flatMap((element) => [
    ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
    ...["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt"].map(
      (name) => element.getAttribute(name) ?? "",
    ),
  ]);
  return [document.title, ...texts];
}

/** The product, its commands and bots, units, addresses and codes are the same in every language. */
const names = /Cardroom|cardroom --.*|Bolt|Cog|Dot|km\/h|\bmm\b|\S*127\.0\.0\.1\S*|\b[A-Z\d]{5}-[A-Z\d-]+/g;

test.describe("in the pseudo-language", () => {
  test.use({ locale: "en-XA", viewport: phone });

  test("no screen has text that bypasses the catalogues", async ({ page, server }) => {
    const english = new Map();
    await tour(page, server, async (screen) => {
      const texts = await page.evaluate(wordsShown);
      expect(texts.join(""), screen).toMatch(/ē/);
      for (const text of texts.filter((text) => /[a-z]{2}/i.test(text.replace(names, "")))) english.set(text, screen);
    });
    expect(Object.fromEntries(english)).toEqual({});
  });
});

test.describe("in German, whose words are the longest", () => {
  test.use({ locale: "de", viewport: phone });

  test("no screen is wider than a phone, and no button narrower than its words", async ({ page, server }) => {
    await tour(page, server, async (screen) => {
      const spilling = await page
        .locator("html, .button:not(.icon-button)")
        .evaluateAll((all) =>
          all
            .filter((each) => each.checkVisibility() && each.scrollWidth > each.clientWidth + 1)
            .map((each) => each.textContent),
        );
      expect(spilling, screen).toEqual([]);
    });
  });
});

test("people at one table each read their own language, and switch without losing the seat", async ({
  page,
  server,
  newVisitor,
}) => {
  const rig = eightsRig({ hands: ["QH 4D 5D", "3H KS"], top: "7H", stock: "9C" });
  const table = await openTable(server, ["Ada", "Ben"], { rig, skipRank: "" });
  await table.show(page);
  const ben = await newVisitor({ locale: "de-AT" });
  await actAs(ben, table.tokens[1], "Ben");
  await ben.goto(server.url + table.path);
  await expect(ben.locator("html")).toHaveAttribute("lang", "de");
  await expect(ben.locator("[data-move=KS]")).toHaveAccessibleName(/König/);

  await card(page, "queen of hearts").click();
  const logOf = (reader) => reader.locator(".card-chip[data-suit=HEARTS]");
  await expect(
    logOf(page)
      .filter({ hasText: /^Qqueen of hearts/ })
      .first(),
  ).toBeVisible();
  await expect(
    logOf(ben)
      .filter({ hasText: /^D.*Dame/ })
      .first(),
  ).toBeVisible();
  await expect(ben.locator("body")).not.toContainText("Ada plays");

  await button(ben, "Menü").click();
  await button(ben, "English").click();
  await expect(prompt(ben)).toContainText("Your turn");
  await expect(ben.locator("body")).toContainText("Ada plays");
  await ben.reload();
  await expect(card(ben, "3 of hearts")).toBeVisible();
});

test("a language that does not load gives way to English", async ({ server, newVisitor }) => {
  const table = await openTable(server, ["Ada"], {});
  const page = await newVisitor({ locale: "de" });
  await page.route("**/assets/de-*", (route) => route.abort());
  await page.goto(server.url + table.path);
  await expect(page.getByText("Ada invites you")).toBeVisible();
  await button(page, "Deutsch").click();
  await expect(page.getByText("That language did not load")).toBeVisible();
});
