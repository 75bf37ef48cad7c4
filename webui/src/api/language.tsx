import { i18n, type MessageDescriptor, type Messages } from "@lingui/core";
import { TransNoContext, type TransProps } from "@lingui/react/server";

declare global {
  const t: typeof import("@lingui/core/macro").t;
  const plural: typeof import("@lingui/core/macro").plural;
  const Trans: typeof import("@lingui/react/macro").Trans;
}

type Catalogues = Record<string, () => Promise<Messages>>;

/** Fetches those of some catalogues that are in one language. */
export async function learn(catalogues: Catalogues, language = i18n.locale) {
  const parts = Object.entries(catalogues).flatMap(([path, load]) => (path.endsWith(`/${language}.po`) ? load() : []));
  for (const messages of await Promise.all(parts)) i18n.load(language, messages);
}

/** Words everything in one language from then on. A screen with a catalogue of its own fetches that itself. */
export async function speak(language: string) {
  await learn(
    import.meta.glob<Messages>(["/src/**/locales/*.po", "!/src/screens/**"], { import: "messages" }),
    language,
  );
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
