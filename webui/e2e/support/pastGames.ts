const gameFields = `id status version record legalMoves { notation }
  hand { ... on TopTrumpsHand { topCard { strengths } } }`;

/** The weakest category of Top Trumps, or the last legal move of Crazy Eights: poor play, for the coach to find. */
function poorMove({ legalMoves, hand }) {
  const strengths = hand.topCard?.strengths;
  return legalMoves.at(strengths ? strengths.indexOf(Math.min(...strengths)) : -1).notation;
}

/** Plays a guest's seat through the API to the end of a game against bots, and returns its id and record. */
export async function finishGame(server, token, id) {
  for (;;) {
    const { game } = await server.call(`query ($id: ID!) { game(id: $id) { ${gameFields} } }`, { id }, token);
    if (game.status === "FINISHED") return { id, record: JSON.parse(game.record) };
    if (game.legalMoves.length === 0) continue;
    await server.call(
      "mutation ($id: ID!, $version: Int!, $move: String!) { makeMove(gameId: $id, version: $version, move: $move) { id } }",
      { id, version: game.version, move: poorMove(game) },
      token,
    );
  }
}

/** A whole game between a guest and easy bots. */
export async function playGame(server, token, input) {
  const create = "mutation ($input: NewGame!) { createGame(input: $input) { id } }";
  const { id } = (await server.call(create, { input }, token)).createGame;
  await server.call("mutation ($id: ID!) { startGame(id: $id, fillWith: EASY) { id } }", { id }, token);
  return finishGame(server, token, id);
}

export const jsonFile = (record) => ({
  name: "game.json",
  mimeType: "application/json",
  buffer: Buffer.from(JSON.stringify(record)),
});
