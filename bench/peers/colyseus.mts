import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Client, Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { deal, play, seats, viewOf } from "./game.cjs";

// Each seat is sent its view at once. Colyseus's own state sync would wait for a tick of 50 ms.
class Table extends Room {
  maxClients = seats;
  private game = deal();

  onCreate() {
    this.patchRate = null;
    this.onMessage("m", (mover) => {
      if (!play(this.game, mover.userData)) return;
      for (const client of this.clients) this.show(client);
    });
  }

  onJoin(client: Client, options: { seat: number }) {
    client.userData = options.seat;
    this.show(client);
  }

  private show(client: Client) {
    client.send("v", viewOf(this.game, client.userData));
  }
}

const http = createServer();
const server = new Server({
  transport: new WebSocketTransport({ server: http }),
  greet: false,
  gracefullyShutdown: false,
});
server.define("g", Table);
await server.listen(0, "127.0.0.1");
console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}`);
