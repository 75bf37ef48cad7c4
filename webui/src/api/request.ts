import { Client, type Exchange, fetchExchange, type OperationResult } from "urql";
import { apiUrl, tokenHeader } from "./address";
import { graphql } from "./graphql";
import type { Guest } from "./guest";
import { fetchWithin, patience } from "./patience";

const Ping = graphql(`query Ping { __typename }`);

export const headersOf = (guest: Guest | null): Record<string, string> => (guest ? { [tokenHeader]: guest.token } : {});

/** A client that caches nothing, so that no page shows old figures, and gives up after so much silence. */
export function newClient(silence: number, exchanges: Exchange[] = [], guest: Guest | null = null) {
  return new Client({
    url: apiUrl,
    // POST alone: a game's id is its invitation, and addresses end up in logs.
    preferGetMethod: false,
    fetch: fetchWithin(silence),
    fetchOptions: { headers: headersOf(guest) },
    exchanges: [...exchanges, fetchExchange],
  });
}

/** Calls as this very guest, whoever the tab plays as. */
export const clientOf = (guest: Guest | null) => newClient(patience.change, [], guest);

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
