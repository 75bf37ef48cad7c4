import { Client, type Exchange, fetchExchange, mapExchange, type OperationResult } from "urql";
import { apiUrl, tokenHeader } from "./address";
import { dismiss } from "./departure";
import { isSignedOut } from "./errors";
import { graphql } from "./graphql";
import type { Guest } from "./guest";
import { fetchWithin, patience } from "./patience";

const Ping = graphql(`query Ping { __typename }`);

type Caller = Pick<Guest, "token"> | null;

export const headersOf = (guest: Caller): Record<string, string> => (guest ? { [tokenHeader]: guest.token } : {});

const signedOutExchange = mapExchange({
  onError(error, { context }) {
    const { headers } = context.fetchOptions as { headers: Record<string, string> };
    if (isSignedOut(error)) dismiss(headers[tokenHeader]);
  },
});

/** A client that caches nothing, so that no page shows old figures, and gives up after so much silence. */
export function newClient(silence: number, exchanges: Exchange[] = [], guest: Caller = null) {
  return new Client({
    url: apiUrl,
    // POST alone: a game's id is its invitation, and addresses end up in logs.
    preferGetMethod: false,
    fetch: fetchWithin(silence),
    fetchOptions: { headers: headersOf(guest) },
    exchanges: [...exchanges, signedOutExchange, fetchExchange],
  });
}

/** Calls as this very guest, whoever the tab plays as. */
export const clientOf = (guest: Caller) => newClient(patience.change, [], guest);

/** Throws the error of a result that has one. */
export async function dataOf<Data>(result: PromiseLike<OperationResult<Data>>): Promise<Data> {
  const { data, error } = await result;
  if (error || !data) throw error;
  return data;
}

/**
 * After a silent cut, each of the six connections that a browser keeps to a server may be dead, and would cost a
 * player's request its whole patience. A browser closes the connection of a request that is called off.
 */
export function weedConnections() {
  for (let i = 0; i < 6; i++) newClient(3_000).query(Ping, {}).toPromise();
}
