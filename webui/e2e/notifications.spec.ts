import { expect, test } from "./support/fixtures";
import { button, eightsRig, openTable, prompt, setHidden } from "./support/tables";

const rig = eightsRig({ hands: ["7S 5H 9D", "3S 4S 6D"], top: "7H", stock: "9C 10C JC" });
const theSwitch = (page) => page.getByRole("switch", { name: "Notifications" });

test("a notification calls a player who is away to their turn, and goes when they return", async ({
  page,
  context,
  server,
}) => {
  await context.grantPermissions(["notifications"]);
  // The browser's own notifications, noted as it reports on them.
  await page.addInitScript(() => {
    window.reports = [];
    window.Notification = class extends Notification {
      constructor(title, options) {
        super(title, options);
        for (const type of ["show", "close", "error"]) {
          this.addEventListener(type, () => window.reports.push(`${type} ${title}: ${this.body}`));
        }
      }
    };
  });
  const reports = () => page.evaluate(() => window.reports.filter((report) => !report.startsWith("close Cardroom")));
  const table = await openTable(server, ["Ada", "Ben"], { rig });
  await table.show(page, 1);
  await button(page, "Menu").click();
  await theSwitch(page).click();
  await expect.poll(reports).toEqual(["show Cardroom: You will be told like this when it is your turn."]);

  await page.reload();
  await expect(prompt(page)).toContainText("Ada’s turn");
  await setHidden(page, true);
  await table.move(0, "7S");
  const call = "Your turn: Crazy Eights is waiting for you.";
  await expect.poll(reports).toEqual([`show ${call}`]);
  await setHidden(page, false);
  await expect.poll(reports).toEqual([`show ${call}`, `close ${call}`]);
});

test("where there can be no notifications, the switch stays off and says why", async ({ page, context, server }) => {
  async function expectRefusal(address, reason) {
    await page.goto(address);
    await button(page, "Settings").click();
    await theSwitch(page).click();
    await expect(page.getByRole("alert")).toContainText(reason);
    await expect(theSwitch(page)).not.toBeChecked();
  }
  await expectRefusal(server.url.replace("127.0.0.1", "cardroom.test"), "most need HTTPS");
  await context.grantPermissions([]);
  await expectRefusal(server.url, "blocked in your browser's settings");

  // As on Android.
  await context.grantPermissions(["notifications"]);
  await page.addInitScript(() => {
    window.Notification = new Proxy(Notification, {
      construct() {
        throw new TypeError("Illegal constructor");
      },
    });
  });
  await expectRefusal(server.url, "only installed apps");
});
