import { useSyncExternalStore } from "react";
import { root } from "./address";
import { fetchWithin, patience } from "./patience";

/** Names the app that this page runs. The development server gives none. */
export const ownBuild = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;

let offline = false;
const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Whether the device has no network, and the server is not on it either. */
export const useOffline = () => useSyncExternalStore(subscribe, () => offline);

/** Names the app that the server has now. It is null if there is no answer, or something else gives one. */
export async function servedBuild(): Promise<string | null> {
  const answer = await fetchWithin(patience.change)(new URL("build", root)).catch(() => null);
  offline = !answer && !navigator.onLine;
  for (const listener of listeners) listener();
  return (await answer?.text())?.match(/^[0-9a-f]{16}$/)?.[0] ?? null;
}
