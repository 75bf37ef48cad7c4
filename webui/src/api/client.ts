import { authExchange } from "@urql/exchange-auth";
import {
  type AnyVariables,
  Client,
  type DocumentInput,
  type Exchange,
  fetchExchange,
  type OperationResult,
} from "urql";
import { apiUrl } from "./address";
import { codeOf } from "./errors";
import { graphql } from "./graphql";
import { authorization, currentGuest, defaultName, type Guest, keepGuest, newGuest } from "./guest";
import { fetchWithin, patience } from "./patience";

const CreateGuest = graphql(`mutation CreateGuest($name: String!) { createGuest(name: $name) { token } }`);
const Ping = graphql(`query Ping { __typename }`);
const RenameGuest = graphql(`mutation RenameGuest($name: String!) { renameGuest(name: $name) { name } }`);

function newClient(silence: number, ...exchanges: Exchange[]) {
  return new Client({
    url: apiUrl,
    // POST alone: a game's id is its invitation, and addresses end up in logs.
    preferGetMethod: false,
    fetch: fetchWithin(silence),
    exchanges: [...exchanges, fetchExchange],
  });
}

async function dataOf<Data>(result: PromiseLike<OperationResult<Data>>): Promise<Data> {
  const { data, error } = await result;
  if (error || !data) throw error;
  return data;
}

export async function createGuest(name: string): Promise<Guest> {
  const data = await dataOf(newClient(patience.change).mutation(CreateGuest, { name }));
  return newGuest(data.createGuest.token, name);
}

/** Makes a guest where there is none, or in place of one that the server does not know. */
export async function renewGuest(): Promise<void> {
  const old = currentGuest();
  const guest = await createGuest(old?.name ?? defaultName);
  // Another tab may have done the same meanwhile, and sat down with its guest.
  if (currentGuest()?.token === old?.token) keepGuest(guest);
}

const guestExchange = authExchange(async ({ appendHeaders }) => ({
  addAuthToOperation: (operation) => appendHeaders(operation, authorization(currentGuest())),
  willAuthError: (operation) => operation.kind === "mutation" && !currentGuest(),
  didAuthError: (error) => codeOf(error) === "UNAUTHENTICATED",
  refreshAuth: renewGuest,
}));

/** Caches nothing, so that no page shows old figures. The first mutation makes a guest. */
export const client = newClient(patience.query, guestExchange);

/** Runs a query, and throws its error. A client of its own keeps it from waiting on an equal query that hangs. */
export function ask<Data, Variables extends AnyVariables>(
  query: DocumentInput<Data, Variables>,
  variables: Variables,
): Promise<Data> {
  return dataOf(newClient(patience.query, guestExchange).query(query, variables));
}

/** Runs a mutation, and throws its refusal, or that no answer came after so many milliseconds of silence. */
export function send<Data, Variables extends AnyVariables>(
  mutation: DocumentInput<Data, Variables>,
  variables: Variables,
  silence = patience.change,
): Promise<Data> {
  return dataOf(newClient(silence, guestExchange).mutation(mutation, variables));
}

/**
 * After a silent cut, each of the six connections that a browser keeps to a server may be dead, and would cost a
 * player's request its whole patience. A browser closes the connection of a request that is called off.
 */
export function weedConnections() {
  for (let i = 0; i < 6; i++) newClient(3_000).query(Ping, {}).toPromise();
}

/** Sets the name that this tab takes to new tables. */
export async function takeName(name: string): Promise<void> {
  if (!currentGuest()) return keepGuest(await createGuest(name));
  if (currentGuest()?.name === name) return;
  const { renameGuest } = await send(RenameGuest, { name });
  const guest = currentGuest();
  if (guest) keepGuest({ ...guest, name: renameGuest.name });
}
