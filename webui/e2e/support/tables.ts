import { actAs, expect } from "./fixtures";

export const phone = { width: 360, height: 640 };

export const button = (page, name) => page.getByRole("button", { name });
export const player = (page, name) => page.getByRole("main").getByRole("group", { name, exact: true });
export const hand = (page) => page.getByRole("toolbar", { name: "Your hand" });
export const card = (page, name) => hand(page).getByRole("button", { name });
export const stock = (page) => button(page, /in the stock/);
export const pile = (page) => page.getByRole("img", { name: /^Top card/ });
export const prompt = (page) => page.getByRole("main").getByRole("status");
export const topCard = (page) => page.getByRole("region", { name: "Your top card" });
export const verdict = (page) => page.getByRole("heading", { name: /wins?!?$/ });

/** A rig of Crazy Eights from deals written as text: { hands: ["5H 6H", "KS"], top: "7H", stock: "2C 3C" }. */
export function eightsRig(...deals) {
  const cards = (text) => text.split(" ").filter(Boolean);
  return {
    format: 1,
    game: "crazy-eights",
    deals: deals.map((deal) => ({ ...deal, hands: deal.hands.map(cards), stock: cards(deal.stock) })),
  };
}

/** A rig of Top Trumps from hands of [name, speed, weight], in which the lowest weight wins. */
export function trumpsRig(...hands) {
  const cards = hands.flat();
  return {
    format: 1,
    game: "top-trumps",
    deck: {
      categories: [
        { name: "Speed", lowerWins: false },
        { name: "Weight", lowerWins: true },
      ],
      cards: cards.map(([name, ...values]) => ({ name, values })),
    },
    deals: [{ hands: hands.map((pile) => pile.map((held) => cards.indexOf(held))), leader: 0 }],
  };
}

/** Opens a table through the API with people of these names at it, and with bots: true fills the other seats. */
export async function openTable(server, names, { rig, bots, host, ...options }) {
  const tokens = host ? [host] : [];
  for (const name of names.slice(tokens.length)) tokens.push(await server.guest(name));
  const kind = rig?.game === "top-trumps" ? "TOP_TRUMPS" : "CRAZY_EIGHTS";
  const input = { kind, turnSeconds: 0, rig: rig && JSON.stringify(rig), ...options };
  const create = "mutation ($input: NewGame!) { createGame(input: $input) { id } }";
  const { id } = (await server.call(create, { input }, tokens[0])).createGame;
  for (const token of tokens.slice(1)) {
    await server.call("mutation ($id: ID!) { joinGame(id: $id) { id } }", { id }, token);
  }
  if (bots) await server.call("mutation ($id: ID!) { startGame(id: $id, fillWith: MEDIUM) { id } }", { id }, tokens[0]);

  const version = async () =>
    (await server.call("query ($id: ID!) { game(id: $id) { version } }", { id })).game.version;
  return {
    id,
    version,
    tokens,
    path: `/g/${id}`,
    /** Shows the table in a page, as the player of a seat. */
    async show(page, seat = 0, address = server.url) {
      await actAs(page, tokens[seat], names[seat]);
      await page.goto(`${address}/g/${id}`);
      await expect(player(page, names[seat])).toContainText("(you)");
      return page;
    },
    /** Runs a mutation for a seat, with the table as $id: act(0, "resumeGame(id: $id)"). */
    act: (seat, field) => server.call(`mutation ($id: ID!) { ${field} { id } }`, { id }, tokens[seat]),
    /** Makes a seat's move behind the browser's back. */
    async move(seat, move) {
      const makeMove = `mutation ($id: ID!, $version: Int!, $move: String!) {
        makeMove(gameId: $id, version: $version, move: $move) { id }
      }`;
      await server.call(makeMove, { id, version: await version(), move }, tokens[seat]);
    },
  };
}

export async function join(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Your name").press("Enter");
  await expect(player(page, name)).toContainText("(you)");
}

/** Makes the page believe that its tab is hidden or shown, which a headless browser never does. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Stops a page's installed clock, so that only clock.runFor moves its playback on. */
export async function stopTime(page) {
  // The moment to stop at must still lie ahead when the browser hears of it.
  await expect(async () => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1_000)).toPass();
}
