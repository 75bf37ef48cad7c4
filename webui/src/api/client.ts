import { authExchange } from "@urql/exchange-auth";
import { type AnyVariables, Client, type DocumentInput, fetchExchange } from "urql";
import { apiUrl } from "./address";
import { codeOf } from "./errors";
import { graphql } from "./graphql";
import { authorization, currentGuest, defaultName, type Guest, keepGuest, newGuest } from "./guest";

const CreateGuest = graphql(`mutation CreateGuest($name: String!) { createGuest(name: $name) { token } }`);
const RenameGuest = graphql(`mutation RenameGuest($name: String!) { renameGuest(name: $name) { name } }`);

// POST alone: a game's id is its invitation, and addresses end up in logs.
const transport = { url: apiUrl, preferGetMethod: false };
const anonymous = new Client({ ...transport, exchanges: [fetchExchange] });

export async function createGuest(name: string): Promise<Guest> {
  const { data, error } = await anonymous.mutation(CreateGuest, { name });
  if (!data) throw error;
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
export const client = new Client({ ...transport, exchanges: [guestExchange, fetchExchange] });

/** Runs a query once, and throws its error. */
export async function ask<Data, Variables extends AnyVariables>(
  query: DocumentInput<Data, Variables>,
  variables: Variables,
): Promise<Data> {
  const { data, error } = await client.query(query, variables);
  if (error || !data) throw error;
  return data;
}

/** Runs a mutation, and throws its refusal. */
export async function send<Data, Variables extends AnyVariables>(
  mutation: DocumentInput<Data, Variables>,
  variables: Variables,
  signal?: AbortSignal,
): Promise<Data> {
  const { data, error } = await client.mutation(mutation, variables, {
    fetch: (url, options) => fetch(url, { ...options, signal }),
  });
  if (error || !data) throw error;
  return data;
}

/** Sets the name that this tab takes to new tables. */
export async function takeName(name: string): Promise<void> {
  if (!currentGuest()) return keepGuest(await createGuest(name));
  if (currentGuest()?.name === name) return;
  const { renameGuest } = await send(RenameGuest, { name });
  const guest = currentGuest();
  if (guest) keepGuest({ ...guest, name: renameGuest.name });
}
