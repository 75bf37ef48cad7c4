import { useLocation } from "wouter";
import { send, senderOf } from "../../api/client";
import { codeOf } from "../../api/errors";
import { type BotLevel, graphql, type NewGame, type ResultOf } from "../../api/graphql";
import { currentGuest, type Guest, playAs } from "../../api/guest";
import { once } from "../../api/once";
import { keepParty, type Party, partyOf } from "../../api/party";
import { passphrase } from "../../api/server";
import { useAction } from "../../api/useAction";
import { witnessCommitment, witnessEntropy, witnessOf } from "../../api/witness";
import { useLive } from "../live/live";

const CreateGame = graphql(
  `mutation CreateGame($input: NewGame!) { createGame(input: $input) { id commitment status seatCount seats { level } } }`,
);
type Opened = ResultOf<typeof CreateGame>["createGame"];

const JoinGame = graphql(
  `mutation JoinGame($id: ID!, $entropy: String, $device: String) { joinGame(id: $id, entropy: $entropy, device: $device) { id } }`,
);

export const AddBot = graphql(`
  mutation AddBot($id: ID!, $level: BotLevel!, $seat: Int) { addBot(gameId: $id, level: $level, seat: $seat) { id } }
`);
export const StartGame = graphql(
  `mutation StartGame($id: ID!, $fillWith: BotLevel) { startGame(id: $id, fillWith: $fillWith) { id } }`,
);
const LeaveGame = graphql(`mutation LeaveGame($id: ID!) { leaveGame(id: $id) { id } }`);

type Table = { id: string; commitment: string };

/** The tables at which this page has just sat down, so that their deal is shown even if it is already over. */
export const justSeated = new Set<string>();

/**
 * Takes a seat, for this tab's guest unless another is given. It adds to the shuffle a random value that is chosen
 * after the commitment was seen, and is the same on a second try, since the server may hold the first.
 */
export async function sitDown({ id, commitment }: Table, guest?: Guest, device?: string) {
  witnessCommitment(id, commitment);
  await once("seat", [id, guest?.key], async (random) => {
    const variables = { id, device, entropy: witnessOf(id, guest)?.entropy ?? random };
    await senderOf(guest)(JoinGame, variables);
    witnessEntropy(id, variables.entropy, guest);
  });
}

/** Seats everyone who shares this device. They are noted first, so that the cover is down when the last seat deals. */
export async function sitTogether(table: Table, party: Party) {
  keepParty(table.id, party);
  for (const guest of party.guests) await sitDown(table, guest, party.device);
}

/** Takes a seat in a rematch, for all who played the game before on this device. */
export function sitAgain(table: Table, previousId: string | null) {
  const party = partyOf(previousId);
  return party ? sitTogether(table, party) : sitDown(table);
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
 * Opens a table with the caller, or all who share the device, and some bots at it, and returns its page. With enough bots, the game starts.
 * After a failure at any step, the same call goes on with the same table.
 */
export function openTable(input: NewGame, bots: number, level: BotLevel, sharers?: Guest[]): Promise<string> {
  return once("table", [input, bots, level, sharers], async (key) => {
    const { createGame: game } = await send(CreateGame, {
      input: { ...input, key, passphrase: passphrase.get() || null },
    });
    const { id } = game;
    if (game.status === "WAITING") {
      await (sharers ? sitTogether(game, { device: key, guests: sharers }) : sitDown(game));
      if (bots >= game.seatCount - (sharers?.length ?? 1)) await send(StartGame, { id, fillWith: level });
      else await addBots(game, bots, level);
    }
    justSeated.add(id);
    return `/g/${id}`;
  });
}

/** Gives up the seat of one who shares this device. The others play on. */
export async function leaveParty(id: string, party: Party, leaver: Guest) {
  await senderOf(leaver)(LeaveGame, { id });
  const guests = party.guests.filter(({ key }) => key !== leaver.key);
  if (guests[0] && currentGuest()?.key === leaver.key) playAs(guests[0]);
  keepParty(id, { ...party, guests });
}

/** The tab's own player goes last, so that the tab stays theirs. */
async function leaveAll(id: string) {
  for (const guest of partyOf(id)?.guests ?? []) {
    if (guest.key !== currentGuest()?.key) await senderOf(guest)(LeaveGame, { id });
  }
  await send(LeaveGame, { id });
}

/** Gives up the seats of this device, and leads to the table's room or else the first page. */
export function useLeave(id: string) {
  const { venue } = useLive();
  const [, navigate] = useLocation();
  const { run, problem } = useAction();
  return { leave: () => run(() => leaveAll(id).then(() => navigate(venue ? `/r/${venue.id}` : "/"))), problem };
}
