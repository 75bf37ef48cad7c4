import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import ts from "typescript";
import { lackingInCss, lackingInScripts, newBuiltIns } from "./support/compatibility";
import { expect, test } from "./support/fixtures";
import { card, eightsRig, openTable, phone, player, prompt } from "./support/tables";

const webui = join(import.meta.dirname, "..");
const assets = join(webui, "dist/assets");
const built = (pattern) =>
  readdirSync(assets)
    .filter((name) => pattern.test(name))
    .map((name) => ({ name, text: readFileSync(join(assets, name), "utf8") }));

test("the style sheets need nothing that the oldest browsers lack", () => {
  const stoodInFor = ([feature, where]) => feature === ":has" || (feature === "container-type" && where === ".stage");
  // Without these a page is a little plainer, and works as well.
  const niceties = [
    /^(cursor|resize|text-wrap|forced-color-adjust|overflow-anchor|overscroll-behavior|-webkit-tap-highlight-color)/,
    /^(justify-content: safe|align-content: start) /,
    // Its prefixed form is there too, and without @page the browser's own margins hold.
    /^(print-color-adjust|@page)/,
    /^color-mix\(\) (.board-overlay|.button:hover)/,
  ];
  // The playground's is GraphiQL's.
  const sheets = built(/^(?!playground).*\.css$/);
  const needed = sheets.flatMap(({ text }) => lackingInCss(text));
  expect(needed.filter((use) => !stoodInFor(use) && !niceties.some((nicety) => nicety.test(use.join(" "))))).toEqual(
    [],
  );

  const sample = "@container (width > 1px) { a:popover-open { top: 1cqi; color: color-mix(in srgb, red, blue) } }";
  expect(lackingInCss(sample).map(([feature]) => feature)).toEqual([
    "@container",
    ":popover-open",
    "cqi",
    "color-mix()",
  ]);
});

test("the scripts need nothing that the oldest browsers lack", () => {
  const { config } = ts.readConfigFile(join(webui, "tsconfig.json"), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, webui);
  const sample = test.info().outputPath("sample.ts");
  writeFileSync(
    sample,
    "[1].toSorted().at(0); AbortSignal.timeout(1); document.body.showPopover(); new OffscreenCanvas(1, 1)",
  );
  // Notifications are used only where the browser says that it has them.
  const askedFor = ([feature, file]) =>
    file.endsWith("settings/notify.ts") || `${feature} ${basename(file)}` === "close useAlerts.ts";
  expect(lackingInScripts([...fileNames, sample], options).filter((use) => !askedFor(use))).toEqual(
    ["toSorted", "timeout", "showPopover", "OffscreenCanvas"].map((feature) => [feature, sample]),
  );

  // No build can lower a lookbehind, which Safari has had only since version 16.4.
  expect(built(/\.js$/).flatMap(({ name, text }) => (/\(\?<[=!]/.test(text) ? name : []))).toEqual([]);
});

test("a table looks and plays the same without the container units and functions that iOS 15 lacks", async ({
  server,
  newVisitor,
}) => {
  const rig = eightsRig({ hands: ["7S 5H 9D", "3S 4S 6D"], top: "7H", stock: "9C 10C JC" });
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  const [modern, old] = [await newVisitor(), await newVisitor()];
  await old.route("**/*.css", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(/1cq[wh]|container-type/g, "unknown") });
  });
  await old.addInitScript((missing) => {
    const { supports } = CSS;
    CSS.supports = (...what) => !what.join().includes("cqw") && supports(...what);
    for (const [owner, name] of missing) {
      if (!name) Reflect.deleteProperty(window, owner);
      else for (const holder of [window[owner], window[owner]?.prototype]) Reflect.deleteProperty(holder ?? {}, name);
    }
  }, newBuiltIns());
  await table.show(modern);
  await table.show(old);
  expect(await old.evaluate(() => [typeof Promise.withResolvers, typeof [].toSorted])).toEqual([
    "undefined",
    "undefined",
  ]);

  for (const size of [phone, { width: 1024, height: 768 }]) {
    for (const page of [modern, old]) await page.setViewportSize(size);
    await expect(async () => {
      const [wanted, got] = [await player(modern, "Ben").boundingBox(), await player(old, "Ben").boundingBox()];
      for (const side in wanted) expect(got[side]).toBeCloseTo(wanted[side], 0);
    }).toPass({ timeout: 20_000 });
  }
  await card(old, "7 of spades").click();
  await expect(prompt(old)).toContainText("Ben’s turn");
});
