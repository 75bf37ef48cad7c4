import { i18n } from "@lingui/core";
import { useSyncExternalStore } from "react";
import { languages, preferredOf, prepare, speak } from "./language";
import { inTime } from "./lazyLoad";
import { stored } from "./stored";

const chosen = stored<string | null>("language", null);

/** The language that the server worded this page in, by the browser's header. */
export const pageLanguage = document.documentElement.lang;

export const useLanguage = () =>
  useSyncExternalStore(
    (listener) => i18n.on("change", listener),
    () => i18n.locale,
  );

function adopt(language: string) {
  document.documentElement.lang = language;
  speak(language);
}

/** Sets the language at once, for the first requests, and settles when there are words: English ones if need be. */
export async function openInLanguage() {
  const language = languages.find((each) => each === chosen.get()) ?? preferredOf(navigator.languages);
  adopt(language);
  await inTime(prepare(language)).catch(async () => {
    await inTime(prepare("en"));
    adopt("en");
  });
}

/** Changes this tab's language, and that of later ones. A choice whose words do not come holds from the next load. */
export async function chooseLanguage(language: string) {
  chosen.set(language);
  await inTime(prepare(language));
  if (chosen.get() === language && i18n.locale !== language) adopt(language);
}
