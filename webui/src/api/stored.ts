import { useSyncExternalStore } from "react";

export type Stored<T> = {
  get: () => T;
  set: (value: T) => void;
  subscribe: (listener: () => void) => () => void;
};

/** A value kept as JSON in the browser, which follows changes made by other tabs. */
export function stored<T>(name: string, initial: T, storage: Storage = localStorage): Stored<T> {
  const key = `cardroom.${name}`;
  const listeners = new Set<() => void>();
  let last: { text: string | null; value: T } = { text: null, value: initial };

  const tell = () => {
    for (const listener of listeners) listener();
  };
  addEventListener("storage", tell);

  return {
    get() {
      const text = storage.getItem(key);
      if (text !== last.text) last = { text, value: text === null ? initial : JSON.parse(text) };
      return last.value;
    },
    set(value) {
      storage.setItem(key, JSON.stringify(value));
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
