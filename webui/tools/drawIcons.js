// Draws the pictures in public from the logo: npm run icons.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findChromium } from "../e2e/support/browsers.js";

const webui = join(import.meta.dirname, "..");
const logo = readFileSync(join(webui, "src/kit/page/logo.svg"), "utf8");
const font = readFileSync(join(webui, "node_modules/@fontsource/fraunces/files/fraunces-latin-600-normal.woff2"));

const style = `
  @font-face { font-family: Fraunces; src: url(data:font/woff2;base64,${font.toString("base64")}) }
  body { margin: 0; height: 100vh; display: grid; place-content: center; justify-items: center }
  body { color: #fffdf7; font: 112px / 1 Fraunces }`;

/** The logo at a share of the height, on its own green to the edges. */
const onFelt = (percent) => `<style>html { background: #14533f } svg { height: ${percent}vh }</style>${logo}`;
const alone = `<style>svg { height: 100vh }</style>${logo}`;

const pictures = [
  ["icon-192.png", 192, 192, alone],
  ["icon-512.png", 512, 512, alone],
  // A launcher may cut away all but a circle of 80%.
  ["icon-maskable.png", 512, 512, onFelt(84)],
  ["apple-touch-icon.png", 180, 180, onFelt(100)],
  // Some chats show only the square in the middle.
  ["preview.png", 1200, 630, `${onFelt(66)}<div style="margin-bottom: 60px">Cardroom</div>`],
];

const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage();
for (const [name, width, height, html] of pictures) {
  await page.setViewportSize({ width, height });
  await page.setContent(`<!doctype html><style>${style}</style><body>${html}`);
  await page.screenshot({ path: join(webui, "public", name), omitBackground: true });
}
await browser.close();
