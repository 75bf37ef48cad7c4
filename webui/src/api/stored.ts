import { useSyncExternalStore } from "react";
import { root } from "./address";

type Stored<T> = {
  get: () => T;
  set: (value: T) => void;
  subscribe: (listener: () => void) => () => void;
};

/** One lasts and is shared by all tabs; the other is a tab's own. Merely naming one throws where it is blocked. */
type Area = "localStorage" | "sessionStorage";

function read(area: Area, key: string): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

function write(area: Area, key: string, text: string): boolean {
  try {
    window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

const prefix = `cardroom:${root.pathname}:`;
// The first release had one key for all prefixes. Nothing tells whose its value is, so each starts from it.
const sharedPrefix = "cardroom.";

/** Removes the values that are chosen, whichever part of the app stored them. */
export function erase(area: Area, chosen: (name: string, text: string, shared: boolean) => boolean) {
  try {
    for (const [key, text] of Object.entries<string>(window[area])) {
      const start = [prefix, sharedPrefix].find((start) => key.startsWith(start));
      if (start && chosen(key.slice(start.length), text, start === sharedPrefix)) window[area].removeItem(key);
    }
  } catch {
    // Storage that is blocked holds nothing.
  }
}

/** Whether what is stored outlasts a reload. */
export const remembers = write("localStorage", "cardroom", "");

/**
 * A value kept as JSON in the browser, which follows changes made by other tabs. Each path prefix has its own.
 * Where storage is blocked or full, it lasts as long as the page.
 */
export function stored<T>(name: string, initial: T, area: Area = "localStorage"): Stored<T> {
  const key = prefix + name;
  const sharedKey = sharedPrefix + name;
  const listeners = new Set<() => void>();
  let last: { text: string | null; value: T } = { text: null, value: initial };
  let unwritten: string | null = null;

  const tell = () => {
    for (const listener of listeners) listener();
  };
  addEventListener("storage", tell);

  return {
    get() {
      const text = unwritten ?? read(area, key) ?? read(area, sharedKey);
      if (text !== last.text) last = { text, value: text === null ? initial : JSON.parse(text) };
      return last.value;
    },
    set(value) {
      const text = JSON.stringify(value);
      unwritten = write(area, key, text) ? null : text;
      tell();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStored<T>(value: Stored<T>): T {
  return useSyncExternalStore(value.subscribe, value.get);
}
