import { i18n, type MessageDescriptor, type Messages } from "@lingui/core";
import { TransNoContext, type TransProps } from "@lingui/react/server";

declare global {
  const t: typeof import("@lingui/core/macro").t;
  const plural: typeof import("@lingui/core/macro").plural;
  const Trans: typeof import("@lingui/react/macro").Trans;
}

/** Fetches the catalogues of one language, and words everything in it from then on. */
export async function speak(language: string) {
  const catalogues = import.meta.glob<Messages>("/src/**/locales/*.po", { import: "messages" });
  const parts = Object.entries(catalogues).flatMap(([path, load]) => (path.endsWith(`/${language}.po`) ? load() : []));
  for (const messages of await Promise.all(parts)) i18n.load(language, messages);
  i18n.activate(language, language === "en" ? "en-GB" : language);
}

/** As in "Ada, Ben and Cleo", or as units "Ada, Ben, Cleo". */
export const listOf = (items: string[], type?: Intl.ListFormatType) =>
  new Intl.ListFormat(i18n.locales, { type }).format(items);

// The macros compile to these two. Lingui reads escapes and tags after it has filled in the values, so a name such as
// "\x41" or "<b>A</b>" has to be kept from it.
const guarded = (values: object | undefined, guard: (text: string) => unknown) =>
  Object.fromEntries(Object.entries(values ?? {}).map(([name, v]) => [name, typeof v === "string" ? guard(v) : v]));

const escaped = (text: string) => text.replaceAll("\\", "\\x5c");

export const plainText = {
  _: ({ id, values, message }: MessageDescriptor) => i18n._(id, guarded(values, escaped), { message }),
};

export const RichText = (props: TransProps) => (
  <TransNoContext {...props} values={guarded(props.values, (text) => <bdi>{text}</bdi>)} lingui={{ i18n }} />
);
