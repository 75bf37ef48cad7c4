import { randomHex } from "./random";

/** For each topic, the last change that is not known to have been made. */
const unsettled = new Map<string, { intent: string; key: string }>();

/**
 * Makes a change under a random key, by which the server knows a repeat: once("message", text, (key) => send(…)).
 * After a failure, the next call on that topic gets the same key if its details are the same.
 */
export async function once<T>(topic: string, details: unknown, change: (key: string) => Promise<T>): Promise<T> {
  const intent = JSON.stringify(details);
  const last = unsettled.get(topic);
  const attempt = last?.intent === intent ? last : { intent, key: randomHex() };
  unsettled.set(topic, attempt);
  const result = await change(attempt.key);
  if (unsettled.get(topic) === attempt) unsettled.delete(topic);
  return result;
}

/** The player has moved on, so the same change on this topic, or with none on any, is from now on a new one. */
export function giveUp(topic?: string) {
  if (topic) unsettled.delete(topic);
  else unsettled.clear();
}
