import { CombinedError } from "urql";

/** The code of a refusal, such as NOT_FOUND. */
export function codeOf(error: unknown): unknown {
  return error instanceof CombinedError ? error.graphQLErrors[0]?.extensions.code : undefined;
}

/** Whether no answer came, so that the request may or may not have been carried out. */
export function unanswered(error: unknown): boolean {
  return error instanceof CombinedError && error.graphQLErrors.length === 0;
}

/** The server words reasons as clauses: lower case, and no full stop. */
export function sentence(clause: string): string {
  return clause.charAt(0).toUpperCase() + clause.slice(1) + (/[.?!]$/.test(clause) ? "" : ".");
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
