import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import puppeteer from "puppeteer-core";
import { findBrowser } from "./support/browsers.js";
import { expect, test } from "./support/fixtures";
import { newNetwork } from "./support/network";
import { jsonFile } from "./support/pastGames";
import { startPostgres } from "./support/postgres";
import { Server } from "./support/server";
import { button, card, eightsRig, hand, join, player, prompt, verdict } from "./support/tables";

// The bot has no choices: it draws the stock after 5H, and plays its one club after the eight. Ada's 5C then goes out,
// and the bot is left with 3S 4S 3D 4D 6D, which count 20 against it.
const rig = eightsRig({ hands: ["5H 5C 8D", "KC 3S 4S"], top: "7H", stock: "3D 4D 6D" });

test("a whole game is played in Firefox", async ({ server }) => {
  // Playwright drives only its own build of Firefox.
  const executablePath = findBrowser("FIREFOX", ["firefox-esr", "firefox"]);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    const shown = (selector, text = "") =>
      page.waitForFunction(
        (selector, text) => [...document.querySelectorAll(selector)].find((found) => found.textContent.includes(text)),
        { polling: 100 },
        selector,
        text,
      );
    const tap = async (selector, text) => (await shown(selector, text)).click();
    async function play(name) {
      await shown("[role=status]", "Your turn");
      await tap(`button[aria-label="${name}, fits"]`);
    }
    const record = test.info().outputPath("rig.json");
    writeFileSync(record, JSON.stringify(rig));

    await page.setViewport({ width: 1280, height: 1000 });
    await page.goto(server.url);
    await shown("p", "Nobody is waiting");
    await tap("a", "Change");
    await tap("label", "One round");
    await tap("summary", "Choose the deals yourself");
    await (await shown("details input[type=file]")).uploadFile(record);
    await tap("button", "Deal the cards");
    await play("5 of hearts");
    await shown("[role=group]", "6 cards");
    await play("8 of diamonds");
    await tap("dialog button", "clubs");
    await shown("[role=group]", "5 cards");
    await play("5 of clubs");
    await tap("button", "See who won");
    await shown("h2", "You win!");
    await shown("[role=group]", "20 pts");
    await tap("a", "Replay");
    await shown("main", "rigged");
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});

const onPostgres = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  postgres: async ({}, use) => {
    const postgres = startPostgres();
    await use(postgres);
    postgres.remove();
  },
  serve: ({ postgres }, use) => use({ flags: ["--db", postgres.url] }),
});

onPostgres(
  "a whole game is played on PostgreSQL, through a crash of the server",
  async ({ page, server, postgres }) => {
    async function play(name) {
      await expect(prompt(page)).toContainText("Your turn");
      await card(page, `${name}, fits`).click();
    }
    await page.goto("/");
    await page.getByRole("link", { name: "Change" }).first().click();
    await page.getByRole("radio", { name: "One round" }).check();
    await page.getByText("Choose the deals yourself").click();
    await page.getByLabel("Load a record").setInputFiles(jsonFile(rig));
    await button(page, "Deal the cards").click();
    await play("5 of hearts");
    await expect(page.getByRole("main")).toContainText("6 cards");

    await server.stop("SIGKILL");
    await expect(page.getByText("Connection lost")).toBeVisible();
    await server.start();
    await expect(page.getByText("Connection lost")).toBeHidden();
    await play("8 of diamonds");
    await button(page.getByRole("dialog"), "Clubs").click();
    await expect(page.getByRole("main")).toContainText("5 cards");
    await play("5 of clubs");
    await button(page, "See who won").click();
    await expect(verdict(page)).toHaveText("You win!");
    expect(postgres.select("score from result_seats order by seat")).toBe("0\n20");
  },
);

test("a friend on another machine joins by the QR code on the host's screen", async ({ launchOptions }) => {
  test.skip(process.platform !== "linux", "network namespaces are Linux's");
  const machines = await newNetwork();
  const server = await new Server(["--listen", "0.0.0.0:0"], machines[0].enter).start();
  const browsers = [];
  async function pageOn(machine) {
    const executablePath = machine.launcher(launchOptions.executablePath, test.info().outputPath(`${machine.pid}.sh`));
    browsers.push(await chromium.launch({ ...launchOptions, executablePath }));
    return browsers.at(-1).newPage();
  }

  try {
    const [host, friend] = [await pageOn(machines[0]), await pageOn(machines[1])];
    await host.goto(`${server.url}/new/crazy-eights`);
    await host.getByLabel("Your name").fill("Ada");
    await button(host, "Open the table").click();
    await host.getByRole("img", { name: "QR code" }).scrollIntoViewIfNeeded();
    const screen = PNG.sync.read(await host.screenshot());
    const link = jsQR(screen.data, screen.width, screen.height).data;
    expect(link).toBe(host.url().replace("127.0.0.1", "192.168.77.1"));

    const stranded = await browsers[1].newPage();
    await expect(stranded.goto(host.url())).rejects.toThrow("ERR_CONNECTION_REFUSED");
    await friend.goto(link);
    await join(friend, "Ben");
    await expect(player(host, "Ben")).toBeVisible();
    await button(host, "Start with 2 players").click();
    await expect(hand(friend).getByRole("button")).toHaveCount(5);
  } finally {
    for (const browser of browsers) await browser.close();
    await server.remove();
    for (const machine of machines) machine.remove();
  }
});
