import { forgetGuest } from "./departure";
import { codeOf } from "./errors";
import { graphql, type ResultOf } from "./graphql";
import { allGuests, type Guest, guestsOf, newGuest, switchTo } from "./guest";
import { restoreGuests, Who } from "./identity";
import { once } from "./once";
import { clientOf, dataOf } from "./request";

export const MyDevices = graphql(`
  query MyDevices { me { recoveryCodeMadeAt devices { id label current addedAt usedAt holdsRecoveryCode } } }
`);
export type Keys = NonNullable<ResultOf<typeof MyDevices>["me"]>;
export type Device = Keys["devices"][number];

const RedeemCode = graphql(
  `mutation RedeemCode($code: String!, $key: String) { redeemDeviceCode(code: $code, key: $key) { token } }`,
);
const Arrival = graphql(`query Arrival { me { id name games { id status } } }`);
export const SignOut = graphql(`mutation SignOut($device: ID) { signOut(device: $device) }`);

/** A fragment stays in the browser, so no log has the code. */
export const codePath = (code: string) => `/code#${code}`;

async function guestWithId(id: string) {
  const ids = await Promise.all(
    allGuests().map(async (guest) => ({ guest, ...(await clientOf(guest).query(Who, {})) })),
  );
  return ids.find(({ data }) => data?.me?.id === id)?.guest;
}

/** Adds the player of a code to those of this browser, and switches to them. Returns their unfinished games. */
export function takeCode(code: string) {
  return once("code", code, async (key) => {
    const { token } = (await dataOf(clientOf(null).mutation(RedeemCode, { code, key }))).redeemDeviceCode;
    const [{ me }] = await Promise.all([dataOf(clientOf({ token }).query(Arrival, {})), restoreGuests()]);
    if (!me) return [];
    const here = await guestWithId(me.id);
    // A browser is one device of a player's, however many of their codes it takes.
    if (here) await clientOf({ token }).mutation(SignOut, {});
    switchTo(here ?? newGuest(token, me.name));
    return me.games;
  });
}

/** Ends a player's token, and those that stood in for it, and only then forgets them. */
export async function signOut(player: Guest) {
  const guests = guestsOf(player);
  for (const guest of guests) {
    const { error } = await clientOf(guest).mutation(SignOut, {});
    if (error && codeOf(error) !== "UNAUTHENTICATED") throw error;
  }
  await Promise.all(guests.map(forgetGuest));
}
