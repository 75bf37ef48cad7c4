import { useLocation } from "wouter";
import { send } from "../../api/client";
import { codeOf } from "../../api/errors";
import { type BotLevel, graphql, type NewGame, type ResultOf } from "../../api/graphql";
import type { Guest } from "../../api/guest";
import { once } from "../../api/once";
import { clientOf, dataOf } from "../../api/request";
import { passphrase } from "../../api/server";
import { useAction } from "../../api/useAction";
import { witnessCommitment, witnessEntropy, witnessOf } from "../../api/witness";

const CreateGame = graphql(
  `mutation CreateGame($input: NewGame!) { createGame(input: $input) { id commitment status seatCount seats { level } } }`,
);
type Opened = ResultOf<typeof CreateGame>["createGame"];

const JoinGame = graphql(
  `mutation JoinGame($id: ID!, $entropy: String) { joinGame(id: $id, entropy: $entropy) { id } }`,
);

export const AddBot = graphql(`
  mutation AddBot($id: ID!, $level: BotLevel!, $seat: Int) { addBot(gameId: $id, level: $level, seat: $seat) { id } }
`);
export const StartGame = graphql(
  `mutation StartGame($id: ID!, $fillWith: BotLevel) { startGame(id: $id, fillWith: $fillWith) { id } }`,
);
const LeaveGame = graphql(`mutation LeaveGame($id: ID!) { leaveGame(id: $id) { id } }`);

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

/** Seats bots until the table has so many. Each call names its seat, so that none is carried out twice. */
async function addBots({ id, seats, seatCount }: Opened, wanted: number, level: BotLevel) {
  let bots = seats.filter((seat) => seat.level).length;
  for (let seat = seats.length; bots < wanted && seat < seatCount; seat++) {
    try {
      await send(AddBot, { id, level, seat });
      bots++;
    } catch (error) {
      // Someone came in from the lobby and took that seat.
      if (codeOf(error) !== "STALE_VERSION") throw error;
    }
  }
}

/**
 * Opens a table with the caller and some bots at it, and returns its page. With enough bots, the game starts.
 * After a failure at any step, the same call goes on with the same table.
 */
export function openTable(input: NewGame, bots: number, level: BotLevel): Promise<string> {
  return once("table", [input, bots, level], async (key) => {
    const { createGame: game } = await send(CreateGame, {
      input: { ...input, key, passphrase: passphrase.get() || null },
    });
    const { id } = game;
    if (game.status === "WAITING") {
      await sitDown(game);
      if (bots >= game.seatCount - 1) await send(StartGame, { id, fillWith: level });
      else await addBots(game, bots, level);
    }
    justSeated.add(id);
    return `/g/${id}`;
  });
}

/** Gives up a seat, and leads to the first page. */
export function useLeave(id: string) {
  const [, navigate] = useLocation();
  const { run, problem } = useAction();
  return { leave: () => run(() => send(LeaveGame, { id }).then(() => navigate("/"))), problem };
}
