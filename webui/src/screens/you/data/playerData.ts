import { CombinedError } from "urql";
import { root } from "../../../api/address";
import { forgetGuest } from "../../../api/departure";
import { codeOf, isSignedOut } from "../../../api/errors";
import { graphql } from "../../../api/graphql";
import { type Guest, guestsOf } from "../../../api/guest";
import { fetchWithin, patience } from "../../../api/patience";
import { headersOf, newClient } from "../../../api/request";

const DeleteMe = graphql(`mutation DeleteMe { deleteMe }`);

/** Someone with thousands of games waits while each is rewritten. */
const deleting = 120_000;

/** All that the server has about a guest, as a ZIP archive. */
export async function fetchData(guest: Guest): Promise<Blob> {
  const response = await fetchWithin(patience.query)(new URL("player.zip", root), { headers: headersOf(guest) }).catch(
    (networkError: Error) => Promise.reject(new CombinedError({ networkError })),
  );
  if (response.ok) return response.blob();
  const { errors } = await response.json().catch(() => ({}));
  throw new CombinedError({ graphQLErrors: errors });
}

/** The tokens whose deletion got no clear answer, and so may have begun. */
const tried = new Set<string>();

/** Deletes a player, with the guests that stood in for them, and only then forgets them. */
export async function deletePlayer(player: Guest) {
  const guests = guestsOf(player);
  for (const guest of guests) {
    const { error } = await newClient(deleting, [], guest).mutation(DeleteMe, {});
    // A device that was signed out from elsewhere has deleted nothing, and must not say that it has.
    const gone = isSignedOut(error) ? tried.has(guest.token) : codeOf(error) === "UNAUTHENTICATED";
    tried.add(guest.token);
    if (error && !gone) throw error;
  }
  await Promise.all(guests.map(forgetGuest));
}
