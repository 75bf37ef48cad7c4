import type { AddressInfo } from "node:net";
import type { Game as Definition } from "boardgame.io";
import { INVALID_MOVE } from "boardgame.io/core";
import { Server } from "boardgame.io/server";
import { deal, type Game, play, viewOf } from "./game.cjs";

const definition: Definition<Game> = {
  name: "g",
  setup: deal,
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { play: { client: false, move: ({ G, playerID }) => (play(G, Number(playerID)) ? undefined : INVALID_MOVE) } },
  playerView: ({ G, playerID }) => viewOf(G, Number(playerID)),
};

// A port alone would listen on every interface. What stands in its place goes on to Node's listen().
const loopback = { host: "127.0.0.1", port: 0 } as unknown as number;

Server({ games: [definition], origins: [] })
  .run({ port: loopback })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${(appServer.address() as AddressInfo).port}`));
