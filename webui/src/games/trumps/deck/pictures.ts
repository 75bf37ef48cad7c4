import { useEffect, useSyncExternalStore } from "react";
import { root } from "../../../api/address";
import { fetchWithin, patience } from "../../../api/patience";

export const pictureUrl = (id: string) => new URL(`pictures/${encodeURIComponent(id)}`, root).href;

/** A picture's file, or null if the server has none of that id. */
export async function fetchPicture(id: string): Promise<Blob | null> {
  const answer = await fetchWithin(patience.query)(pictureUrl(id)).catch(() => null);
  if (answer?.status === 404) return null;
  if (!answer?.ok) throw new Error(t`The server cannot be reached. Check your connection and try again.`);
  return answer.blob();
}

/** Of a browser's six connections to a server, the others stay free for moves. */
const atOnce = 2;
const firstRetry = 2_000;

/** The pictures of each deck on screen, in its order. */
const wanted = new Set<string[]>();
/** While its element is held, a browser shows a picture again with no request, even if it caches nothing. */
const arrived = new Map<string, HTMLImageElement>();
/** Those that have arrived, are on their way, or wait for another try. */
const asked = new Set<string>();
const failures = new Map<string, number>();
const watchers = new Set<() => void>();
let loading = 0;

function request(id: string) {
  const image = new Image();
  // An empty address calls a request off, as an error.
  const timer = setTimeout(() => image.setAttribute("src", ""), 3 * patience.query);
  return new Promise<HTMLImageElement>((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.setAttribute("fetchpriority", "low");
    image.src = pictureUrl(id);
  }).finally(() => clearTimeout(timer));
}

async function load(id: string) {
  asked.add(id);
  loading++;
  try {
    arrived.set(id, await request(id));
  } catch {
    const failed = failures.get(id) ?? 0;
    failures.set(id, failed + 1);
    setTimeout(() => asked.delete(id) && loadMore(), firstRetry * 4 ** failed);
  }
  loading--;
  for (const watcher of watchers) watcher();
  loadMore();
}

function loadMore() {
  for (const id of [...wanted].flat()) {
    if (loading < atOnce && !asked.has(id)) load(id);
  }
}

type Pictured = { picture?: string | null };

/**
 * Loads the pictures of a whole deck, in its order. Give it every card, whatever is on screen: whoever sees the
 * requests must learn nothing of a hand.
 */
export function usePictures(cards: readonly Pictured[]) {
  const list = cards.flatMap(({ picture }) => picture ?? []).join();
  useEffect(() => {
    if (!list) return;
    const ids = list.split(",");
    wanted.add(ids);
    loadMore();
    return () => void wanted.delete(ids);
  }, [list]);
}

function watch(watcher: () => void) {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Whether a picture has come by usePictures. Till then it must not be shown, since that would ask for it. */
export const useArrived = (id: Pictured["picture"]) => useSyncExternalStore(watch, () => arrived.has(id ?? ""));

/** How many of the cards still wait for a picture, and for how many it could not be had so far. */
export function useAwaited(cards: readonly Pictured[]) {
  const absent = () => cards.flatMap(({ picture }) => (picture && !arrived.has(picture) ? picture : []));
  const failed = useSyncExternalStore(watch, () => absent().filter((id) => failures.has(id)).length);
  return { awaited: useSyncExternalStore(watch, () => absent().length) - failed, failed };
}
