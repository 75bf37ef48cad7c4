import { i18n, type MessageDescriptor, type MessageOptions, type Messages } from "@lingui/core";
import { TransNoContext, type TransProps } from "@lingui/react/server";

declare global {
  const t: typeof import("@lingui/core/macro").t &
    ((
      sentence: TemplateStringsArray,
      ...values: (string | number | Noun | Record<string, string | number | Noun>)[]
    ) => string);
  const select: typeof import("@lingui/core/macro").select;
  const plural: typeof import("@lingui/core/macro").plural;
  const Trans: typeof import("@lingui/react/macro").Trans;
}

/**
 * Words that a sentence may want in any form: {rank_many} asks the noun {rank} for its form "many". A language adds
 * the forms that it needs to the noun's own message, and asks for them in its sentences.
 */
export type Noun = (form?: string) => string;

const catalogues = import.meta.glob<Messages>("/src/**/locales/*.po", { import: "messages" });

/** The tags of the languages that have a catalogue. */
export const languages = Object.keys(catalogues).flatMap((path) => path.match(/^\/src\/locales\/(.*)\.po$/)?.[1] ?? []);

/** English with accents, in which text that no catalogue has stands out. */
const pseudo = "en-XA";

/** The language that best suits a browser's list. */
export function preferredOf(wanted: readonly string[], offered = languages) {
  if (wanted[0] === pseudo) return pseudo;
  const baseOf = (tag: string) => tag.split("-")[0];
  const suiting = (tag: string) =>
    offered.find((own) => own === tag) ?? offered.find((own) => baseOf(own) === baseOf(tag));
  return wanted.map(suiting).find(Boolean) ?? "en";
}

/** The folders in src whose catalogues are in use. */
const folders = new Set([""]);

async function learn(folder: string, language: string) {
  const of = (language: string) => catalogues[["/src", folder, "locales", `${language}.po`].filter(Boolean).join("/")];
  const messages = (await (of(language) ?? of("en"))?.()) ?? {};
  i18n.load(language, language === pseudo ? (await import("./pseudo")).accented(messages) : messages);
}

/** The code of a screen or game whose folder has a catalogue of its own, once both have come. */
export async function withWords<Code>(folder: string, code: Promise<Code>) {
  folders.add(folder);
  return (await Promise.all([code, learn(folder, i18n.locale)]))[0];
}

/** Fetches all that is in use in another language. */
export async function prepare(language: string) {
  const needed = [...folders];
  await Promise.all(needed.map((folder) => learn(folder, language)));
  if (folders.size > needed.length) await prepare(language);
}

/** Words everything in one language from then on. The pseudo-language has Greek dates and lists, so that no English is left. */
export const speak = (language: string) =>
  i18n.activate(language, { en: "en-GB", [pseudo]: "el" }[language] ?? language);

/** As in "Ada, Ben and Cleo", or as units "Ada, Ben, Cleo". */
export const listOf = (items: string[], type?: Intl.ListFormatType) =>
  new Intl.ListFormat(i18n.locales, { type }).format(items);

/** As in "a spade, a jack or an eight". */
export const anyOf =
  (nouns: Noun[]): Noun =>
  (form) =>
    listOf(
      nouns.map((noun) => noun(form)),
      "disjunction",
    );

// The macros compile to these two. Lingui reads escapes and tags after it has filled in the values, so a name such as
// "\x41" or "<b>A</b>" has to be kept from it.
const guarded = (values: object | undefined, guard: (text: string) => unknown) =>
  Object.fromEntries(Object.entries(values ?? {}).map(([name, v]) => [name, typeof v === "string" ? guard(v) : v]));

const escaped = (text: string) => text.replaceAll("\\", "\\x5c");

function withForms(values: Record<string, unknown>) {
  function lookUp(placeholder: string) {
    const [name, form] = placeholder.split("_");
    const value = Object.entries(values).find(([given]) => given.split("_")[0] === name)?.[1];
    return typeof value === "function" ? escaped(value(form)) : value;
  }
  return new Proxy(values, { get: (_, placeholder) => lookUp(String(placeholder)) });
}

export const plainText = {
  _: ({ id, values, message }: MessageDescriptor) => withNouns._(id, guarded(values, escaped), { message }),
};

const withNouns = {
  _: (id: string, values: Record<string, unknown> = {}, options?: MessageOptions) =>
    i18n._(id, withForms(values), options),
} as typeof i18n;

export const RichText = (props: TransProps) => (
  <TransNoContext {...props} values={guarded(props.values, (text) => <bdi>{text}</bdi>)} lingui={{ i18n: withNouns }} />
);
