import { useSyncExternalStore } from "react";

function onVisibilityChange(listener: () => void) {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

/** Whether the tab is out of sight. */
export const useHidden = () => useSyncExternalStore(onVisibilityChange, () => document.hidden);
