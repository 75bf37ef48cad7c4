import { useEffect, useState } from "react";
import { useQuery } from "urql";
import { graphql } from "../../api/graphql";
import { DeckFields } from "../../games/trumps/deck/deck";

export type DeckSource = { text: string } | { fileName: string; base64: string };

/** One past the server's limit: enough for it to refuse a larger file in its own words. */
const mostSent = 2 ** 20 + 1;
const typingPause = 300;

export const sourceOfText = (text: string): DeckSource | null =>
  text.trim() ? { text: text.slice(0, mostSent) } : null;

/** Sends bytes, not text, since the server tells the encoding. */
export async function sourceOfFile(file: File): Promise<DeckSource> {
  const bytes = new Uint8Array(await file.slice(0, mostSent).arrayBuffer());
  return { fileName: file.name, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

const PreviewQuery = graphql(
  `query PreviewDeck($source: DeckSource!) {
    previewDeck(source: $source) { deck { ...DeckFields } notes problems { text } }
  }`,
  [DeckFields],
);

/** What the server makes of a source, once the typing pauses. While it is stale, it is of an earlier source. */
export function useDeckReading(source: DeckSource | null) {
  const [settled, setSettled] = useState(source);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(source), source && "text" in source ? typingPause : 0);
    return () => clearTimeout(timer);
  }, [source]);

  const [{ data, error, fetching }] = useQuery({
    query: PreviewQuery,
    variables: { source: settled ?? {} },
    pause: !settled,
  });
  if (!source) return { stale: false };
  return { reading: error ? undefined : data?.previewDeck, error, stale: fetching || settled !== source };
}
