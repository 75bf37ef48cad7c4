import { expect, expectAccessible, test } from "./support/fixtures";
import { loseAnswer, startProxy } from "./support/proxy";
import { button, card, eightsRig, hand, openTable, phone, player } from "./support/tables";

test.use({ viewport: phone, reducedMotion: "reduce" });

const dialog = (page, name) => page.getByRole("dialog", { name });
const youAre = (page, name) => page.getByRole("heading", { name: `You are ${name}` });
const codeOf = async (server, token) =>
  (await server.call("mutation { createDeviceCode { code } }", {}, token)).createDeviceCode.code;

/** All that a page's browser keeps, as one text. */
const kept = async (page) =>
  JSON.stringify([
    await page.evaluate(() => [{ ...localStorage }, { ...sessionStorage }]),
    await page.context().cookies(),
  ]);

async function signIn(page, address, code) {
  await page.goto(`${address}/code#${code}`);
  await button(page, "Sign in").click();
}

test("a second device plays on in mid-game though an answer is lost, until it is signed out", async ({
  page,
  server,
  newVisitor,
}) => {
  const rig = eightsRig({ hands: ["3H 4H KS", "5H 6S"], top: "7H", stock: "9C" });
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  await table.show(page);
  await button(page, "Menu").click();
  await button(page, "Use on another device").click();
  const code = await page.getByText(/^\w{5}-\w{5}$/).textContent();
  await expectAccessible(page);

  const other = await newVisitor({ viewport: phone, colorScheme: "dark", reducedMotion: "reduce" });
  await loseAnswer(other, "RedeemCode");
  await signIn(other, server.url, code.toLowerCase());
  await expect(other.getByRole("alert")).toContainText("cannot be reached");
  await expectAccessible(other);
  await button(other, "Sign in").click();
  await card(other, "3 of hearts").click();
  await expect.poll(table.version).toBe(1);
  await expect(page.getByText("You are now signed in there too")).toBeVisible();

  await page.goto("/you");
  await expect(page.getByRole("listitem")).toHaveCount(2);
  await expectAccessible(page);
  await button(page, "Sign out").last().click();
  await button(page, "Sign it out").click();
  await expect(dialog(other, "Signed out")).toContainText("Ada");
  await button(other, "Go on").click();
  await expect(player(other, "Ada")).not.toContainText("(you)");
  await expect(hand(other)).toBeHidden();
  await expect.poll(() => other.context().cookies()).toEqual([]);
  expect(await kept(other)).not.toContain("Ada");
});

test("a browser keeps several players, gets them back from its cookie, and forgets one who signs out", async ({
  page,
  context,
  server,
}) => {
  const address = `${await startProxy({ "/cards": server })}/cards`;
  const [ada, ben] = [await server.guest("Ada Quill"), await server.guest("Ben Quoin")];
  await signIn(page, address, await codeOf(server, ada));
  await expect(youAre(page, "Ada Quill")).toBeVisible();
  const tab = await context.newPage();
  for (let twice = 0; twice < 2; twice++) {
    await signIn(tab, address, await codeOf(server, ben));
    await expect(youAre(tab, "Ben Quoin")).toBeVisible();
  }
  await expect(button(tab, /^Play as/)).toHaveText(["Play as Ada Quill"]);
  await expect(button(page, /^Play as/)).toHaveText(["Play as Ben Quoin"]);
  expect(await context.cookies()).toMatchObject([{ path: "/cards/cookie", httpOnly: true, sameSite: "Strict" }]);

  await tab.evaluate(() => localStorage.clear());
  await tab.reload();
  await expect(youAre(tab, "Ben Quoin")).toBeVisible();
  await button(tab, "Play as Ada Quill").click();
  await expect(youAre(tab, "Ada Quill")).toBeVisible();
  const token = await tab.evaluate(() => JSON.parse(localStorage["cardroom:/cards/:guest"]).token);
  await button(tab, "Sign out").first().click();
  await button(dialog(tab, "Sign out here?"), "Sign out").click();
  for (const each of [tab, page]) {
    await expect(each.getByRole("heading", { name: "Nobody is signed in" })).toBeVisible();
    await expect.poll(() => kept(each)).not.toMatch(new RegExp(`${token}|Ada Quill`));
    await expect(button(each, /^Play as/)).toHaveText(["Play as Ben Quoin"]);
  }
  await expect(server.call("{ me { name } }", {}, token)).rejects.toThrow("signed out");
});

test("no new guest is made before the cookie has answered, and a recovery code outlasts signing out", async ({
  page,
}) => {
  await page.goto("/you");
  await button(page, "Add a new player").click();
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Save").click();
  await button(page, "Sign out").click();
  await expect(page.getByText("This is your only way in")).toBeVisible();
  await button(page, "Stay").click();
  await button(page, "Make a recovery code").click();
  const code = await page
    .getByRole("dialog")
    .getByText(/^\w{5}(-\w{5}){4}$/)
    .textContent();
  await expectAccessible(page);

  let answer = () => {};
  const answering = new Promise((resolve) => {
    answer = resolve;
  });
  await page.route("**/cookie/players", (route) => answering.then(() => route.continue()));
  await page.evaluate(() => localStorage.clear());
  await page.goto("/");
  await button(page, "Play against bots").first().click();
  answer();
  await expect(player(page, "Ada")).toContainText("(you)");

  await page.goto("/you");
  await button(page, "Sign out").click();
  await button(dialog(page, "Sign out here?"), "Sign out").click();
  await page.getByRole("link", { name: "Sign in with a code" }).first().click();
  await page.getByLabel("Code").fill(code);
  await page.getByLabel("Code").press("Enter");
  await expect(player(page, "Ada")).toContainText("(you)");
});

test("a recovery code is offered once there is something to lose, and once only", async ({ page, server }) => {
  const offer = page.getByRole("region", { name: "Keep what you have played" });
  const token = await server.guest("Ada");
  await signIn(page, server.url, await codeOf(server, token));
  await expect(youAre(page, "Ada")).toBeVisible();
  const visit = async () => {
    await page.goto("/");
    await expect(page.getByText("Nobody is waiting")).toBeVisible();
  };
  await visit();
  await expect(offer).toBeHidden();

  const text = "Name,Size\nAnt,1\nBee,2\nCat,3\nDog,4";
  await server.call(
    'mutation ($text: String) { saveDeck(source: { name: "Pets", text: $text }) { id } }',
    { text },
    token,
  );
  await visit();
  await button(offer, "No, thanks").click();
  await visit();
  await expect(offer).toBeHidden();
});
