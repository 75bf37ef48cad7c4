import { authExchange } from "@urql/exchange-auth";
import type { AnyVariables, DocumentInput } from "urql";
import { graphql } from "./graphql";
import { currentGuest, type Guest, keepGuest, noteName, playAs } from "./guest";
import { createGuest, isUnknown, renewGuest, restoreGuests } from "./identity";
import { patience } from "./patience";
import { dataOf, headersOf, newClient } from "./request";

const RenameGuest = graphql(`mutation RenameGuest($name: String!) { renameGuest(name: $name) { name } }`);

const guestExchange = authExchange(async ({ appendHeaders }) => ({
  addAuthToOperation: (operation) => appendHeaders(operation, headersOf(currentGuest())),
  willAuthError: (operation) => operation.kind === "mutation" && !currentGuest(),
  didAuthError: isUnknown,
  refreshAuth: renewGuest,
}));

/** Calls as this tab's guest. The first mutation makes one. */
export const tabClient = (silence = patience.query) => newClient(silence, [guestExchange]);

/** Runs a query, and throws its error. A client of its own keeps it from waiting on an equal query that hangs. */
export function ask<Data, Variables extends AnyVariables>(
  query: DocumentInput<Data, Variables>,
  variables: Variables,
): Promise<Data> {
  return dataOf(tabClient().query(query, variables));
}

/** Runs a mutation, and throws its refusal, or that no answer came after so many milliseconds of silence. */
export function send<Data, Variables extends AnyVariables>(
  mutation: DocumentInput<Data, Variables>,
  variables: Variables,
  silence = patience.change,
): Promise<Data> {
  return dataOf(tabClient(silence).mutation(mutation, variables));
}

/** Is send for a guest, whoever the tab plays as, or without one for the tab's own. */
export const senderOf = (guest: Guest | undefined): typeof send =>
  guest
    ? (mutation, variables, silence = patience.change) =>
        dataOf(newClient(silence, [], guest).mutation(mutation, variables))
    : send;

/** Sets the name that this tab takes to new tables. */
export async function takeName(name: string): Promise<void> {
  if (!currentGuest()) {
    await restoreGuests();
    // Whoever typed another name did not mean to rename a player who has only now come back.
    const restored = currentGuest();
    if (restored?.name !== name) (restored ? playAs : keepGuest)(await createGuest(name));
    return;
  }
  if (currentGuest()?.name === name) return;
  const { renameGuest } = await send(RenameGuest, { name });
  const guest = currentGuest();
  if (guest) noteName(guest, renameGuest.name);
}
