// The app's own subscriptions against a real server, without a browser.
import { createClient } from "graphql-ws";
import { stringifyDocument } from "urql";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import build from "../../e2e/support/build";
import { Server } from "../../e2e/support/server";
import { openTable } from "../../e2e/support/tables";
import * as eights from "../games/eights/feed";
import * as trumps from "../games/trumps/feed";
import { assembler } from "../kit/live/assemble";
import { assembleRoom, RoomUpdated } from "../screens/rooms/feed";

const server = new Server();
beforeAll(build, 600_000);
beforeAll(() => server.start(), 60_000);
afterAll(() => server.remove());

/** A socket that counts the bytes of all that it receives. */
function connect(token) {
  let subscriptions = 0;
  const client = createClient({
    url: `${server.url.replace("http", "ws")}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: token && { Authorization: `Bearer ${token}` },
    generateID: () => String(++subscriptions),
    lazy: false,
    on: {
      opened: (opened) =>
        opened.on("message", (message) => {
          socket.bytes += message.length;
        }),
    },
  });
  onTestFinished(() => client.dispose());
  const socket = {
    bytes: 0,
    /** Returns a way to read what whole makes of the answers, until that is so. */
    follow(document, variables, whole) {
      const answers = client.iterate({ query: stringifyDocument(document), variables });
      let now = null;
      return {
        stop: () => answers.return(),
        async until(so) {
          while (!now || !so(now)) {
            const { data, errors } = (await answers.next()).value;
            expect(errors).toBeUndefined();
            now = whole(data, now);
          }
          return now;
        },
      };
    },
  };
  return socket;
}

const usualGame = 200;

const strongest = ({ hand: { topCard }, legalMoves }) =>
  legalMoves[topCard.strengths.indexOf(Math.max(...topCard.strengths))];

describe.each([
  { kind: "CRAZY_EIGHTS", feed: eights, most: 800, choose: (game) => game.legalMoves[0], short: { targetScore: 60 } },
  { kind: "TOP_TRUMPS", feed: trumps, most: 1350, choose: strongest, short: { turnsEach: 4 } },
])("the subscription of $kind", ({ kind, feed, most, choose, short }) => {
  const names = ["Ada", "Ben", "Cleo", "Dev", "Eve", "Finn"];

  function follow(socket, variables) {
    const assemble = assembler(feed);
    return socket.follow(feed.updates, variables, ({ gameUpdated }) => assemble(gameUpdated).game);
  }

  /** Makes the next move as the app does, and returns the bytes of its answer. */
  async function move(game, token) {
    const makeMove = `mutation ($id: ID!, $version: Int!, $move: String!) {
      makeMove(gameId: $id, version: $version, move: $move) { version }
    }`;
    const data = await server.call(
      makeMove,
      { id: game.id, version: game.version, move: choose(game).notation },
      token,
    );
    return JSON.stringify({ data }).length;
  }

  test("is the one that Go's load generator sends (vitest -u rewrites that)", async () => {
    const name = kind.toLowerCase().replaceAll("_", "-");
    await expect(stringifyDocument(feed.updates)).toMatchFileSnapshot(`../../../graph/apitest/app/${name}.graphql`);
  });

  test(`costs a player at most ${most} bytes a move, with the default rules and a clock`, async () => {
    const { kinds } = await server.call("{ kinds { kind defaultSeats } }");
    const seats = kinds.find((each) => each.kind === kind).defaultSeats;
    let [moves, bytes] = [0, 0];
    // A game may have ten moves or thousands, so this plays as many games as make a usual one.
    while (moves < usualGame) {
      const { id, tokens } = await openTable(server, names.slice(0, seats), { kind, turnSeconds: 60 });
      const sockets = tokens.map(connect);
      const players = sockets.map((socket) => follow(socket, { id, after: 0 }));
      for (let version = 0; moves < usualGame; version++, moves++) {
        const games = await Promise.all(players.map(({ until }) => until((game) => game.version === version)));
        const { turn } = games[0];
        if (turn === null) break;
        bytes += await move(games[turn], tokens[turn]);
      }
      for (const socket of sockets) bytes += socket.bytes;
    }
    const each = Math.round(bytes / moves / seats);
    console.log(`${kind}: ${each} bytes for each of ${moves} moves`);
    expect(each).toBeLessThanOrEqual(most);
  }, 120_000);

  test("leaves every viewer with what a reload would show, from the waiting room to the rematch", async () => {
    const { id, tokens, act } = await openTable(server, names.slice(0, 3), { kind, seats: 4, ...short });
    const views = [...tokens.map((token) => [token, "UP"]), [tokens[0], "DOWN"], [undefined, "UP"]];
    const viewers = views.map(([token, face]) => {
      const socket = connect(token);
      return { socket, face, ...follow(socket, { id, face }) };
    });
    async function agreed() {
      const { revision } = (await server.call("query ($id: ID!) { game(id: $id) { revision } }", { id })).game;
      return Promise.all(
        viewers.map(async ({ socket, face, until }) => {
          const reloaded = follow(socket, { id, face });
          const game = await until((game) => game.revision === revision);
          expect(game).toEqual(await reloaded.until(() => true));
          await reloaded.stop();
          return game;
        }),
      );
    }

    await agreed();
    await act(1, 'sendMessage(gameId: $id, message: "Ready?")');
    await agreed();
    await act(0, "startGame(id: $id)");
    let games = await agreed();
    for (let { turn } = games[0]; turn !== null; { turn } = games[0]) {
      await move(games[turn], tokens[turn]);
      games = await agreed();
    }
    await act(2, "rematch(gameId: $id)");
    const [last] = await agreed();
    expect(last).toMatchObject({ status: "FINISHED", rematchId: expect.any(String), ending: expect.any(Object) });
  }, 120_000);
});

describe("the subscription of a room", () => {
  test("is the one that Go's load generator sends (vitest -u rewrites that)", async () => {
    await expect(stringifyDocument(RoomUpdated)).toMatchFileSnapshot("../../../graph/apitest/app/room.graphql");
  });

  const person = "{ id name plays organiser muted removed here }";
  const lines = "{ place member { id name } games wins points }";
  const tables = "{ id kind status summary seatCount rounds winners seats { index name cardCount } awaited { name } }";
  const wholeRoom = `query ($id: ID!) { room(id: $id) {
    name members ${person} organisers ${person} departed ${person} tables ${tables} deckIds houseRules { kind options }
    recentGames { id players { name won } } standings ${lines} seasonStandings ${lines}
    tournament { roundOver playing resting progress ${tables} standings ${lines} }
  } }`;

  test("keeps the lists as a query gives them, and tells of one member without the others", async () => {
    const teacher = await server.guest("Teacher");
    const { id, code } = (await server.call('mutation { createRoom(name: "7B") { id code } }', {}, teacher)).createRoom;
    const organise = (name, more = "") =>
      server.call(`mutation { ${name}(roomId: "${id}" ${more}) { id } }`, {}, teacher);
    const socket = connect(teacher);
    const page = socket.follow(RoomUpdated, { id, projected: true }, (data, before) =>
      assembleRoom(before, data.roomUpdated),
    );
    async function agreed(so) {
      const room = await page.until((room) => room.me.here && so(room));
      expect(room).toMatchObject((await server.call(wholeRoom, { id }, teacher)).room);
    }

    for (let pupil = 1; pupil <= 30; pupil++) {
      await server.call(`mutation { joinRoom(code: "${code}") { id } }`, {}, await server.guest(`Pupil ${pupil}`));
    }
    await organise("setHouseRules", "game: { kind: CRAZY_EIGHTS, handSize: 3 }");
    await organise("listRoomDeck", 'deckId: "pocket-dragons", listed: true');
    await organise("startTournament", "game: { kind: CRAZY_EIGHTS, targetScore: 1 }, rounds: 2");
    await agreed(({ tournament }) => tournament?.progress.length === 8);
    await organise("finishTournament");
    await agreed(({ tournament, recentGames }) => tournament.finished && recentGames.length === 8);

    const before = socket.bytes;
    await organise("changeMember", 'memberId: "5", name: "Zoë"');
    await agreed(({ members }) => members.some(({ name }) => name === "Zoë"));
    // The room's own fields, and one row in each of four lists.
    expect(socket.bytes - before).toBeLessThan(1500);

    await organise("listRoomDeck", 'deckId: "pocket-dragons", listed: false');
    await organise("startSeason", "season: 2");
    await organise("removeMember", 'memberId: "7"');
    await agreed(({ departed }) => departed.length === 1);
  }, 60_000);
});
