import { createGraphiQLFetcher, formatError } from "@graphiql/toolkit";
import { apiUrl, socketUrl } from "../api/address";

export type Answer<Data = Record<string, unknown>> = { data?: Data | null };

export const call = createGraphiQLFetcher({
  url: apiUrl,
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
