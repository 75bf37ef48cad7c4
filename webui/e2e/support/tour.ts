import { actAs, expect } from "./fixtures";
import { playGame } from "./pastGames";
import { eightsRig, openTable } from "./tables";

/**
 * Shows the main screens one by one, and each dialog that they open. It finds nothing by its words, so it works in any
 * language, and all that it names has letters that English lacks.
 */
export async function tour(page, server, look) {
  const settled = async () => {
    await expect(page.locator(".starting, .loading, [aria-busy=true]")).toHaveCount(0);
  };
  async function visit(path, ready, { dialogs = "main", name = path } = {}) {
    if (path) await page.goto(path);
    await expect(page.locator(ready).first()).toBeVisible();
    await settled();
    await look(name);
    const openers = page.locator(`${dialogs} button[aria-haspopup=dialog]:visible:enabled`);
    for (const [place, opener] of (await openers.all()).entries()) {
      await opener.click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await settled();
      await look(`${name}, dialog ${place + 1}`);
      await page.keyboard.press("Escape");
      await expect.poll(() => page.evaluate(() => Boolean(history.state?.dialog))).toBe(false);
    }
  }

  const names = ["Ζωή", "Αλέξης"];
  const rig = eightsRig({ hands: ["8H QS 2D 1C", "3S"], top: "7H", stock: "9C" });
  const eights = await openTable(server, names, { rig, targetScore: 1, turnSeconds: 600, lastCardCall: true });
  const [token] = eights.tokens;
  const mutate = async (field, as = token) => Object.values(await server.call(`mutation { ${field} }`, {}, as))[0];
  const waiting = await mutate("createGame(input: { kind: TOP_TRUMPS, seats: 3, listed: true }) { id }");
  await visit(`/g/${waiting.id}`, "form", { name: "an invitation" });

  await actAs(page, token, names[0]);
  await visit(`/g/${waiting.id}`, ".waiting-seats", { name: "a waiting room" });
  await mutate(`startGame(id: "${waiting.id}", fillWith: EASY) { id }`);
  await visit(null, ".top-card", { name: "Top Trumps", dialogs: "body" });

  await visit(eights.path, "[data-move='8H']", { name: "Crazy Eights", dialogs: "body" });
  await eights.move(0, "8H:S");
  await eights.move(1, "3S");
  await visit(null, ".scoring", { name: "a scoring", dialogs: ".scoring" });
  await page.locator(".scoring button").click();
  await visit(null, "a[href$=replay]", { name: "an ending", dialogs: ".scoring" });
  await visit(`${eights.path}/replay`, ".open-hands", { name: "a replay of Crazy Eights" });
  const trumps = await playGame(server, token, { kind: "TOP_TRUMPS", seats: 2, turnsEach: 3 });
  await visit(`/g/${trumps.id}`, "a[href$=replay]", { name: "an ending of Top Trumps", dialogs: ".scoring" });
  await visit(`/g/${trumps.id}/replay`, ".open-piles", { name: "a replay of Top Trumps" });

  const room = await mutate('createRoom(name: "Τάξη") { id code }');
  await mutate(`joinRoom(code: "${room.code}") { id }`, eights.tokens[1]);
  await visit(`/r/${room.id}`, "h1", { name: "a room" });
  await visit(`/r/${room.id}/tournament`, "h1", { name: "a new tournament" });
  await visit(`/r/${room.id}/deck`, "form", { name: "a shared deck" });
  await mutate(`startTournament(roomId: "${room.id}", game: { kind: CRAZY_EIGHTS }, rounds: 2) { id }`);
  await visit(`/r/${room.id}/projector`, "h1", { name: "the projector" });

  await visit("/", ".table-list", { dialogs: "body" });
  await visit("/stats", ".past-game");
  await visit("/new/top-trumps", ".deck-option");
  await visit("/d/pocket-dragons", ".gallery");
  for (const path of [
    "/new/crazy-eights",
    "/decks",
    "/new/deck",
    "/you",
    "/privacy",
    "/code",
    "/join",
    "/new/room",
    "/replay",
    "/g/gone",
  ]) {
    await visit(path, "h1");
  }

  await page.goto("/new/deck");
  await page.locator(".studio-paste").fill("Ζώο,Βάρος\nΓάτα,4\nΛαγός,2\nΌνος,πολύ");
  await page.locator(".studio-paste").locator("xpath=ancestor::details").getByRole("button").last().click();
  await visit(null, ".studio-problems", { name: "a deck with a problem" });
}
