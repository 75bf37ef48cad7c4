import { CombinedError } from "urql";

/** The code of a refusal, such as NOT_FOUND. */
export function codeOf(error: unknown): unknown {
  return error instanceof CombinedError ? error.graphQLErrors[0]?.extensions.code : undefined;
}

/** Whether a token was ended, as against not known. */
export function isSignedOut(error: unknown): boolean {
  return error instanceof CombinedError && error.graphQLErrors.some(({ extensions }) => extensions.signedOut);
}

/** Why a game that was on the server is so no longer, if that is the refusal. */
export function whyGone(error: unknown) {
  const gone = error instanceof CombinedError && error.graphQLErrors[0]?.extensions.gone;
  return gone === "PRUNED" || gone === "REMOVED" ? gone : undefined;
}

/** Whether no answer came, so that the request may or may not have been carried out. */
export function unanswered(error: unknown): boolean {
  return error instanceof CombinedError && error.graphQLErrors.length === 0;
}

export type SentencePart = { text: string; card?: string | null };

/** The server words reasons as clauses: lower case, and no full stop. */
export function sentenceOf([first, ...rest]: SentencePart[]): SentencePart[] {
  if (!first) return [];
  const stop = /[.?!]$/.test((rest.at(-1) ?? first).text) ? "" : ".";
  return [{ ...first, text: first.text.charAt(0).toUpperCase() + first.text.slice(1) }, ...rest, { text: stop }];
}

export const sentence = (clause: string) =>
  sentenceOf([{ text: clause }]).reduce((whole, { text }) => whole + text, "");

/** As explain, with the cards that a refusal names. */
export function explainInParts(error: unknown): SentencePart[] {
  const parts = error instanceof CombinedError && error.graphQLErrors[0]?.extensions.parts;
  return Array.isArray(parts) ? sentenceOf(parts) : [{ text: explain(error) }];
}

/** What to tell a player about a failure. */
export function explain(error: unknown): string {
  if (error instanceof CombinedError) {
    // A failure to make a guest arrives wrapped as the network error of the operation that needed one.
    if (error.networkError instanceof CombinedError) return explain(error.networkError);
    const refusal = error.graphQLErrors[0];
    return refusal ? sentence(refusal.message) : t`The server cannot be reached. Check your connection and try again.`;
  }
  return error instanceof Error ? sentence(error.message) : t`Something went wrong. Try again.`;
}
