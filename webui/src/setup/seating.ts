import { send } from "../api/client";
import { type BotLevel, graphql, type NewGame } from "../api/graphql";
import type { Guest } from "../api/guest";
import { once } from "../api/once";
import { clientOf, dataOf } from "../api/request";
import { passphrase } from "../api/server";
import { witnessCommitment, witnessEntropy, witnessOf } from "../api/witness";

const CreateGame = graphql(
  `mutation CreateGame($input: NewGame!) { createGame(input: $input) { id commitment seatCount } }`,
);
const JoinGame = graphql(
  `mutation JoinGame($id: ID!, $entropy: String) { joinGame(id: $id, entropy: $entropy) { id } }`,
);

export const AddBot = graphql(`
  mutation AddBot($id: ID!, $level: BotLevel!, $seat: Int) { addBot(gameId: $id, level: $level, seat: $seat) { id } }
`);
export const StartGame = graphql(
  `mutation StartGame($id: ID!, $fillWith: BotLevel) { startGame(id: $id, fillWith: $fillWith) { id } }`,
);
export const LeaveGame = graphql(`mutation LeaveGame($id: ID!) { leaveGame(id: $id) { id } }`);

/** The tables at which this page has just sat down, so that their deal is shown even if it is already over. */
export const justSeated = new Set<string>();

/**
 * Takes a seat, for this tab's guest unless another is given. It adds to the shuffle a random value that is chosen
 * after the commitment was seen, and is the same on a second try, since the server may hold the first.
 */
export async function sitDown({ id, commitment }: { id: string; commitment: string }, guest?: Guest) {
  witnessCommitment(id, commitment);
  await once("seat", [id, guest?.key], async (random) => {
    const variables = { id, entropy: witnessOf(id, guest)?.entropy ?? random };
    await (guest ? dataOf(clientOf(guest).mutation(JoinGame, variables)) : send(JoinGame, variables));
    witnessEntropy(id, variables.entropy, guest);
  });
}

/** Opens a table with the caller and some bots at it, and returns its page. With enough bots, the game starts. */
export async function openTable(input: NewGame, bots: number, level: BotLevel): Promise<string> {
  const { createGame: game } = await send(CreateGame, { input: { ...input, passphrase: passphrase.get() || null } });
  const { id } = game;
  await sitDown(game);
  if (bots >= game.seatCount - 1) {
    await send(StartGame, { id, fillWith: level });
  } else {
    for (let added = 0; added < bots; added++) await send(AddBot, { id, level });
  }
  justSeated.add(id);
  return `/g/${id}`;
}
