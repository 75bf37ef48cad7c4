import { test } from "../e2e/support/fixtures";
import { keepPlaying, kinds, tableOf } from "./player";

// The pause gives each move an update of its own.
test.use({ serve: { flags: ["--bot-delay", "50ms"] } });

for (const kind of kinds) {
  test(`bytes for each move of ${kind}`, async ({ page, server }) => {
    const table = await tableOf(server, kind);
    const got = { socket: 0, answers: 0 };
    const updates = [];
    const over = new Promise((finish) => {
      page.on("websocket", (socket) =>
        socket.on("framereceived", ({ payload }) => {
          got.socket += Buffer.byteLength(payload);
          if (payload.includes('"gameUpdated"')) updates.push(Buffer.byteLength(payload));
          if (payload.includes('"GameFinished"')) finish();
        }),
      );
    });
    page.on("response", async (response) => {
      if (!response.url().endsWith("/graphql")) return;
      const { length } = await response.body().catch(() => "");
      got.answers += length;
    });
    await table.show(page);
    await keepPlaying(page, { every: 100, hasty: true });
    await over;
    const moves = await table.version();
    const each = (sum) => Math.round(sum / moves);
    console.log(`${moves} moves: ${each(got.socket)} bytes each on the socket, and ${each(got.answers)} in answers`);
    // Once the person is out, bots put many moves in one update.
    console.log(`${updates.length} updates, with a median of ${updates.sort((a, b) => a - b)[updates.length >> 1]}`);
  });
}
