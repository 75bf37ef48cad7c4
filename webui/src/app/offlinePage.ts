import { i18n } from "@lingui/core";
import { root } from "../api/address";

/** Registers public/offline.js, where the browser allows a service worker. The app is the same without one. */
export function prepareOfflinePage() {
  const words = new URLSearchParams({
    language: i18n.locale,
    offline: t`You are offline`,
    unreachable: t`The server cannot be reached`,
    advice: t`Check your connection. This page keeps trying, and your seat is kept.`,
    retry: t`Reload`,
  });
  navigator.serviceWorker?.register(new URL(`offline.js?${words}`, root)).catch(() => {});
}
