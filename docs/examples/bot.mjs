// A Crazy Eights bot for Cardroom. It needs Node 20 and nothing else.
//
//   node bot.mjs [URL] [GAMES] [LEVEL]
//
// It plays GAMES games against three of the server's bots, and prints its win rate.

const [server = "http://localhost:8080", games = "20", level = "easy"] = process.argv.slice(2);
const endpoint = `${server.replace(/\/+$/, "")}/graphql`;
const headers = { "Content-Type": "application/json" };

/** Your strategy goes here. This one keeps its eights and stays in its longest suit. */
function choose({ legalMoves, hand }) {
  const worth = (move) => {
    if (move === "draw") return -100;
    const followers = hand.cards.filter((card) => card.at(-1) === move.at(-1) && card[0] !== "8");
    return followers.length - (move[0] === "8" ? 50 : 0);
  };
  return legalMoves.map((move) => move.notation).sort((a, b) => worth(b) - worth(a))[0];
}

const post = (query, variables, accept) =>
  fetch(endpoint, { method: "POST", headers: { ...headers, Accept: accept }, body: JSON.stringify({ query, variables }) });

/** Sends a query or a mutation, and waits out a rate limit. */
async function call(query, variables) {
  for (;;) {
    const { data, errors } = await (await post(query, variables, "application/json")).json();
    if (!errors) return data;
    if (errors[0].extensions?.code !== "RATE_LIMITED") throw new Error(errors[0].message);
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}

/** Yields a subscription's results, which arrive as server-sent events. */
async function* subscribe(query, variables) {
  const response = await post(query, variables, "text/event-stream");
  let unread = "";
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    const lines = (unread + text).split("\n");
    unread = lines.pop();
    for (const line of lines.filter((line) => line.startsWith("data: {"))) {
      const { data, errors } = JSON.parse(line.slice("data: ".length));
      if (errors) throw new Error(errors[0].message);
      yield data;
    }
  }
}

/** Plays one game, and returns this seat's share of the win. */
async function play() {
  const { createGame } = await call("mutation { createGame(input: {kind: CRAZY_EIGHTS, botsPause: false}) { id } }");
  const { id } = createGame;
  await call(
    `mutation ($id: ID!, $entropy: String!, $level: BotLevel!) {
      joinGame(id: $id, entropy: $entropy) { id }
      startGame(id: $id, fillWith: $level) { id }
    }`,
    { id, entropy: crypto.randomUUID(), level: level.toUpperCase() },
  );
  const updates = subscribe(
    `subscription ($id: ID!) { gameUpdated(id: $id) { game {
      status version mySeat winners legalMoves { notation } hand { ... on CrazyEightsHand { cards } }
    } } }`,
    { id },
  );
  for await (const update of updates) {
    const { game } = update.gameUpdated;
    if (game.status === "FINISHED") return game.winners.includes(game.mySeat) ? 1 / game.winners.length : 0;
    if (game.legalMoves.length === 0) continue;
    await call(
      "mutation ($id: ID!, $version: Int!, $move: String!) { makeMove(gameId: $id, version: $version, move: $move) { version } }",
      { id, version: game.version, move: choose(game) },
    );
  }
  throw new Error("the server ended the subscription before the game");
}

try {
  const count = Number(games);
  if (!Number.isInteger(count) || count < 1) throw new Error(`GAMES must be a whole number from 1, not ${games}`);
  const { createGuest } = await call('mutation { createGuest(name: "Example bot", bot: true) { token } }');
  headers.Authorization = `Bearer ${createGuest.token}`;
  let wins = 0;
  for (let played = 0; played < count; played++) wins += await play();
  console.log(`Win rate against ${level} bots: ${((100 * wins) / count).toFixed(1)}% of ${count} played.`);
} catch (error) {
  console.error(`bot.mjs: ${error.cause?.code ?? error.message}`);
  process.exit(1);
}
