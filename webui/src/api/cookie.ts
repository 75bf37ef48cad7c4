import { root } from "./address";
import { fetchWithin, patience } from "./patience";

type Change = { add?: string[]; drop?: string[] };

async function post(change: Change): Promise<string[]> {
  const response = await fetchWithin(patience.change)(new URL("cookie/players", root), {
    method: "POST",
    headers: { "Cardroom-Origin": root.origin },
    body: JSON.stringify(change),
    keepalive: true,
  });
  return response.json();
}

let last: Promise<unknown> = Promise.resolve();

/**
 * Changes the tokens in the cookie that outlasts script storage, and returns them all, the last added last. It is null
 * if there was no answer, which the next visit makes up for. Each change waits for the cookie of the one before.
 */
export function changeCookie(change: Change): Promise<string[] | null> {
  const held = last.then(() => post(change)).catch(() => null);
  last = held;
  return held;
}
