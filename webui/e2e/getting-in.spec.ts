import jsQR from "jsqr";
import { actAs, expect, test } from "./support/fixtures";
import { jsonFile } from "./support/pastGames";
import {
  button,
  card,
  eightsRig,
  hand,
  join,
  openTable,
  phone,
  player,
  prompt,
  setHidden,
  verdict,
} from "./support/tables";

const offer = (page, game) => page.getByRole("region", { name: game });
const choose = (page, group, name) =>
  page.getByRole("group", { name: group, exact: true }).getByRole("radio", { name, exact: true });
const cardNames = (page) =>
  hand(page)
    .getByRole("img")
    .evaluateAll((cards) => cards.map((held) => held.ariaLabel));

async function scan(qrCode) {
  const pixels = await qrCode.evaluate((svg) => {
    const paper = new OffscreenCanvas(300, 300).getContext("2d");
    paper.fillStyle = "white";
    paper.fillRect(0, 0, 300, 300);
    paper.fillStyle = "black";
    paper.scale(5, 5);
    paper.fill(new Path2D(svg.querySelector("path").getAttribute("d")));
    return [...paper.getImageData(0, 0, 300, 300).data].join();
  });
  return jsQR(Uint8ClampedArray.from(pixels.split(",")), 300, 300).data;
}

test("one click deals a game, and a reload, the back button and a closed browser all keep the seat", async ({
  page,
  newVisitor,
}) => {
  await page.goto("/");
  await button(offer(page, "Crazy Eights"), "Play against bots").click();
  await expect(prompt(page)).toContainText("Your turn");
  await expect(page.getByRole("main").getByRole("group")).toHaveCount(4);
  const dealt = await cardNames(page);
  expect(dealt).toHaveLength(5);

  await page.reload();
  await expect.poll(() => cardNames(page)).toEqual(dealt);
  await page.goBack();
  await expect(offer(page, "Your games")).toContainText("Your turn");
  await page.goForward();
  await expect.poll(() => cardNames(page)).toEqual(dealt);

  const nextDay = await newVisitor({ storageState: await page.context().storageState() });
  await nextDay.goto("/");
  await offer(nextDay, "Your games").getByRole("link").click();
  await expect.poll(() => cardNames(nextDay)).toEqual(dealt);
});

test("two tabs play two games at once", async ({ page, context }) => {
  const other = await context.newPage();
  await page.goto("/");
  await other.goto("/");
  await button(offer(page, "Crazy Eights"), "Play against bots").click();
  await button(offer(other, "Top Trumps"), "Play against bots").click();
  await expect(other.getByRole("main").getByRole("group")).toHaveCount(5);
  await expect(player(other, "Player")).toContainText("(you)");
  await page.reload();
  await expect(hand(page).getByRole("button")).toHaveCount(5);
});

test("the first page lists a game begun in another tab once it is looked at again", async ({ page, server }) => {
  const token = await server.guest("Ada");
  await actAs(page, token, "Ada");
  await page.goto("/");
  await expect(page.getByText("Nobody is waiting")).toBeVisible();
  await setHidden(page, true);
  await server.call("mutation { createGame(input: { kind: TOP_TRUMPS }) { id } }", {}, token);
  await setHidden(page, false);
  await expect(offer(page, "Your games")).toContainText("4 seats free");
});

test("the set-up is remembered, and decides the next one-click game", async ({ page, server }) => {
  await page.goto("/new/crazy-eights");
  await choose(page, "Seats", "3").check();
  await choose(page, "Bots’ level", "Hard").check();
  await choose(page, "Time for a turn", "5 min").check();
  await choose(page, "Length", "To 50").check();
  await page.getByText("Change single rules").click();
  await page.getByRole("switch", { name: "Stack debts" }).check();

  await page.goto("/");
  await expect(offer(page, "Crazy Eights")).toContainText("Your own rules, 2 hard bots, to 50 points");
  await button(offer(page, "Crazy Eights"), "Play against bots").click();
  await expect(hand(page)).toBeVisible();
  const query = `query ($id: ID!) { game(id: $id) {
    turnSeconds listed seats { level } rules { ... on CrazyEightsRules { targetScore stackTwos } }
  } }`;
  expect((await server.call(query, { id: page.url().split("/").at(-1) })).game).toEqual({
    turnSeconds: 300,
    listed: false,
    seats: [{ level: null }, { level: "HARD" }, { level: "HARD" }],
    rules: { targetScore: 50, stackTwos: true },
  });
});

test("the set-up is for bots or for friends, as the link to it said", async ({ page }) => {
  await page.goto("/");
  await offer(page, "Crazy Eights").getByRole("link", { name: "Change" }).click();
  await expect(choose(page, "Bots", "3")).toBeChecked();
  await choose(page, "Seats", "6").check();
  await expect(choose(page, "Bots", "5")).toBeChecked();
  await expect(button(page, "Deal the cards")).toBeVisible();

  await page.goBack();
  await offer(page, "Crazy Eights").getByRole("link", { name: "Play with friends" }).click();
  await expect(page.getByText("That leaves 5 seats for friends.")).toBeVisible();
  await choose(page, "Bots", "4").check();
  await choose(page, "Seats", "3").check();
  await expect(page.getByText("That leaves 1 seat for friends.")).toBeVisible();
});

test("Enter in the set-up's name field leads on to the rules, and opens no table", async ({ page }) => {
  await page.goto("/new/crazy-eights");
  await page.getByLabel("Your name").fill("Ada");
  await page.keyboard.press("Enter");
  await expect(choose(page, "Way to play", "Cardroom")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await button(page, "Open the table").click();
  await expect(page.getByText("Plain · 1 minute a turn")).toBeVisible();
});

test("friends follow the link and type a name, while the host manages the seats", async ({ page, newVisitor }) => {
  await page.goto("/");
  await offer(page, "Crazy Eights").getByRole("link", { name: "Play with friends" }).click();
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Open the table").click();
  await expect(page.getByText("cardroom --listen 0.0.0.0:")).toBeVisible();
  const link = await page.getByLabel("Invitation link").inputValue();

  const [ben, pest] = [await newVisitor(), await newVisitor()];
  await ben.goto(link);
  await expect(ben.getByRole("heading", { name: "Ada invites you" })).toBeVisible();
  await join(ben, "Ben");
  await expect(button(ben, "Add a bot")).toBeHidden();
  await pest.goto(link);
  await join(pest, "Pest");
  await expect(page.getByText("3 of 4 seats taken")).toBeVisible();

  await button(page, "Remove Pest").click();
  await button(page, "Remove them").click();
  await expect(pest.getByText("The host has removed you")).toBeVisible();
  await button(page, "Add a bot").click();
  await expect(ben.getByText("Medium bot")).toBeVisible();

  await button(page, "Leave the table").click();
  await button(ben, "Start with 2 players").click();
  await expect(hand(ben).getByRole("button")).toHaveCount(5);
  await expect(pest.getByText("The host removed you, so you are watching.")).toBeVisible();
  await expect(hand(pest)).toBeHidden();
});

test("a double tap removes nobody unasked, and a removal can be taken back", async ({ page, server, newVisitor }) => {
  const table = await openTable(server, ["Ada"], { seats: 5 });
  await table.act(0, "addBot(gameId: $id)");
  const ben = await newVisitor();
  await ben.goto(table.path);
  await join(ben, "Ben");
  await table.show(page);

  // The first tap removes the bot, and Ben moves up under the second.
  const crosses = button(page, /^Remove/);
  const botsCross = button(page, /^Remove (?!Ben$)/);
  await botsCross.dblclick({ delay: 100 });
  await expect(crosses).toHaveCount(1);
  await button(page, "Remove Ben").click();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByText("2 of 5 seats taken")).toBeVisible();

  await button(page, "Remove Ben").click();
  await button(page, "Remove them").click();
  await expect(ben.getByText("The host has removed you")).toBeVisible();
  await ben.reload();
  await expect(ben.getByText("The host has removed you")).toBeVisible();
  await expect(button(ben, "Join the game")).toBeHidden();

  await button(page, "Let back in").click();
  await expect(ben.getByText("The host has let you back in.")).toBeVisible();
  await join(ben, "Ben");
  await expect(button(page, "Let back in")).toBeHidden();
  await button(ben, "Leave the table").click();
  await expect(ben).toHaveURL("/");
  await ben.goBack();
  await expect(ben.getByText("You left this table")).toBeVisible();
});

test("the waiting room tells a player who is away from one who is only offline", async ({ page, server }) => {
  // Absence takes a minute, so the page is told early of Cleo's.
  await page.routeWebSocket("**/graphql", (socket) => {
    socket.connectToServer().onMessage((text) => socket.send(text.replace('"seatsAbsent":[]', '"seatsAbsent":[2]')));
  });
  await (await openTable(server, ["Ada", "Ben", "Cleo"], {})).show(page);
  await expect(player(page, "Cleo")).toContainText("Away");
  await expect(player(page, "Ben")).toContainText("Offline");
});

test("four tabs are the four players of a rigged game, are told so first, and finish it", async ({ page, context }) => {
  const rig = eightsRig({ hands: ["5H KS", "5C QS", "9C JS", "9D"], top: "7H", stock: "3S" });
  await page.goto("/new/crazy-eights");
  await page.getByLabel("Your name").fill("Ada");
  await choose(page, "Length", "One round").check();
  await page.getByText("Choose the deals yourself").click();
  await page.getByLabel("Load a record").setInputFiles(jsonFile({ ...rig, deals: [{ ...rig.deals[0], top: "5H" }] }));
  await button(page, "Open the table").click();
  await expect(page.getByRole("alert")).toContainText("named twice");
  await page.getByLabel("Load a record").setInputFiles(jsonFile(rig));
  await button(page, "Open the table").click();
  await expect(page.getByText("1 of 4 seats taken")).toBeVisible();

  const tabs = [page];
  for (const name of ["Ben", "Cleo", "Dev"]) {
    const tab = await context.newPage();
    await tab.goto(page.url());
    await expect(tab.getByText("This table is rigged")).toBeVisible();
    await button(tab, "Join as another player").click();
    await join(tab, name);
    tabs.push(tab);
  }
  await tabs[1].reload();
  for (const [seat, name] of ["5 of hearts", "5 of clubs", "9 of clubs", "9 of diamonds"].entries()) {
    await card(tabs[seat], `${name}, fits`).click();
  }
  // Among people, the scoring makes way for the result by itself.
  for (const [seat, tab] of tabs.entries()) {
    await expect(verdict(tab)).toHaveText(seat === 3 ? "You win!" : "Dev wins!", { timeout: 40_000 });
  }
});

test("the lobby shows a table only while its host lists it", async ({ page, server, newVisitor }) => {
  const table = await openTable(server, ["Ada"], {});
  const stranger = await newVisitor();
  await stranger.goto("/");
  const lobby = offer(stranger, "Open tables");
  await expect(lobby).toContainText("Nobody is waiting");

  await table.show(page);
  await page.getByRole("switch", { name: "List in the lobby" }).click();
  await expect(lobby.getByRole("link")).toHaveText("Crazy Eights Ada 3 seats free To 100 points · No clock");
  await page.getByRole("switch", { name: "List in the lobby", checked: true }).click();
  await expect(lobby).toContainText("Nobody is waiting");
});

test.describe("on a server with a passphrase", () => {
  test.use({ serve: { flags: ["--passphrase", "open sesame"] } });

  test("a friend who becomes the host is asked for it to list the table", async ({ page, server }) => {
    const table = await openTable(server, ["Ada", "Ben"], { passphrase: "open sesame" });
    await table.show(page, 1);
    await expect(page.getByText("or when Ada says")).toBeVisible();
    await table.act(0, "leaveGame(id: $id)");
    await expect(button(page, "Fill with bots and start")).toBeInViewport();

    await page.getByRole("switch", { name: "List in the lobby" }).click();
    await page.getByLabel("Passphrase").fill("guess");
    await button(page, "List it").click();
    await expect(page.getByRole("alert")).toContainText("passphrase");
    await page.getByLabel("Passphrase").fill("open sesame");
    await button(page, "List it").click();
    await expect(page.getByRole("switch", { name: "List in the lobby" })).toBeChecked();
  });
});

test("the waiting room offers a new link once the server is restarted for friends", async ({ page, server }) => {
  const table = await openTable(server, ["Ada"], {});
  await table.show(page);
  await expect(page.getByText("this link works only on this computer")).toBeVisible();
  await server.stop();
  await server.start(["--public-url", "https://cards.example"]);
  await expect(page.getByLabel("Invitation link")).toHaveValue(`https://cards.example${table.path}`);
});

test("a dead link and an unknown page each offer a way on", async ({ page }) => {
  await page.goto("/g/nosuchgame");
  await expect(page.getByRole("heading", { name: "There is no table here" })).toBeVisible();
  await page.goto("/no/such/page");
  await page.getByRole("link", { name: "Find a game" }).click();
  await expect(offer(page, "Top Trumps")).toBeVisible();
});

test.describe("on a server with a public address and a passphrase, and without chat or a lobby", () => {
  const flags = [
    "--public-url",
    "https://cards.example/play",
    "--passphrase",
    "open sesame",
    "--no-chat",
    "--no-lobby",
  ];
  test.use({ serve: { flags } });

  test("only the host needs the passphrase, and the link and its QR code carry that address", async ({
    page,
    newVisitor,
  }) => {
    await page.setViewportSize(phone);
    await page.goto("/");
    await button(offer(page, "Crazy Eights"), "Play against bots").click();
    await expect(page.getByRole("heading", { name: "This server asks for a passphrase" })).toBeInViewport();
    await expect(page.getByLabel("Passphrase")).toBeFocused();
    await expect(page.getByLabel("Passphrase")).toBeInViewport({ ratio: 1 });
    await page.getByLabel("Passphrase").fill("guess");
    await expect(page.getByRole("switch", { name: "List in the lobby" })).toBeHidden();
    await expect(button(page, "Deal the cards")).toBeVisible();
    await choose(page, "Bots", "0").check();
    await choose(page, "Length", "To 50").check();
    await button(page, "Open the table").click();
    await expect(page.getByRole("alert")).toHaveText("That is not this server's passphrase.");
    await expect(page.getByLabel("Passphrase")).toBeInViewport({ ratio: 1 });
    await page.getByLabel("Passphrase").fill("open sesame");
    await button(page, "Open the table").click();

    await expect(page).toHaveURL(/\/g\//);
    const link = `https://cards.example/play${new URL(page.url()).pathname}`;
    await expect(page.getByLabel("Invitation link")).toHaveValue(link);
    expect(await scan(page.getByRole("img", { name: "QR code" }))).toBe(link);

    const ben = await newVisitor();
    await ben.goto(page.url());
    await join(ben, "Ben");
    await expect(ben.getByText("Chat is off on this server")).toBeVisible();
    await expect(ben.getByRole("textbox", { name: "Message" })).toBeHidden();
  });
});
