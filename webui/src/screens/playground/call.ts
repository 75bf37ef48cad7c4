import { createGraphiQLFetcher, formatError } from "@graphiql/toolkit";
import { apiUrl, socketUrl, tokenHeader } from "../../api/address";
import { fetchWithin, patience } from "../../api/patience";

export type Answer<Data = Record<string, unknown>> = { data?: Data | null };

/** Sends the editor's bearer token as the app sends its own, so that a proxy's login gets through too. */
const fetchAsTheApp: typeof fetch = (url, options) => {
  const headers = new Headers(options?.headers);
  const token = headers.get("Authorization")?.match(/^Bearer +(.+)/i)?.[1];
  if (token) {
    headers.delete("Authorization");
    headers.set(tokenHeader, token);
  }
  return fetchWithin(patience.query)(url, { ...options, headers });
};

export const call = createGraphiQLFetcher({
  url: apiUrl,
  fetch: fetchAsTheApp,
  subscriptionUrl: socketUrl,
  enableIncrementalDelivery: false,
});

/** Hands on each answer of a subscription until it ends or is stopped. A failure is its last answer. */
export async function drain<Data>(answers: AsyncIterable<Answer<Data>>, onAnswer: (answer: Answer<Data>) => void) {
  try {
    for await (const answer of answers) onAnswer(answer);
  } catch (error) {
    onAnswer(JSON.parse(formatError(error)));
  }
}
