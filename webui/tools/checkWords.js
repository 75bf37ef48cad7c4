// Holds each language's catalogues against English. `npm run words de` prints what is wrong with one.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { formatter } from "@lingui/format-po";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

const root = join(import.meta.dirname, "..");
const files = readdirSync(join(root, "src"), { recursive: true })
  .filter((file) => file.endsWith(".po"))
  .map((file) => join("src", file));
const languageOf = (file) => basename(file, ".po");
const read = (file) => (existsSync(join(root, file)) ? formatter().parse(readFileSync(join(root, file), "utf8")) : {});

/** Every placeholder of a message as [name, type, cases], those inside cases too. */
function placeholdersIn(tokens) {
  return tokens.filter(Array.isArray).flatMap((token) => {
    const cases = typeof token[2] === "object" ? Object.values(token[2]).filter(Array.isArray) : [];
    return [token, ...cases.flatMap(placeholdersIn)];
  });
}

const listed = (items) => [...new Set(items)].sort().join(" ") || "none";
const ofType = (placeholders, wanted) => placeholders.filter(([, type]) => type === wanted);
const casesOf = ([, , cases]) => Object.keys(cases).filter((name) => name !== "offset");

/** Spanish and French have a form for whole millions, which no count here reaches. */
function pluralForms(language) {
  const rules = new Intl.PluralRules(language);
  return [...new Set(["other", ...Array.from({ length: 1000 }, (_, count) => rules.select(count))])];
}

/** What is wrong with one translation. nounForms are the forms that the language's nouns have. */
export function faultsOf(english, translation, language, nounForms = []) {
  if (!translation?.trim()) return ["is not translated"];
  let theirs;
  try {
    theirs = placeholdersIn(compileMessageOrThrow(translation));
  } catch (error) {
    return [`cannot be read: ${error.message.split("\n")[0]}`];
  }
  const ours = placeholdersIn(compileMessageOrThrow(english));
  const values = (placeholders) => listed(placeholders.map(([name]) => name.split("_")[0]));
  const tags = (message) => listed(message.match(/<\/?\d+\/?>/g) ?? []);
  const exact = (name) =>
    ofType(ours, "plural")
      .filter(([counted]) => counted === name)
      .flatMap(casesOf)
      .filter((form) => /^\d/.test(form));
  const lacking = (placeholder, needed) => needed.filter((form) => !casesOf(placeholder).includes(form));
  const counts = ofType(theirs, "plural");
  const needed = counts.length > 0 ? pluralForms(language) : [];
  return [
    values(ours) !== values(theirs) && `has the values ${values(theirs)}, and English has ${values(ours)}`,
    tags(english) !== tags(translation) && `has the tags ${tags(translation)}, and English has ${tags(english)}`,
    ...ofType(ours, "plural")
      .filter(([name]) => !counts.some(([counted]) => counted === name))
      .map(([name]) => `has no plural of ${name}`),
    ...[
      ...counts.flatMap((count) => lacking(count, [...needed, ...exact(count[0])])),
      ...ofType(theirs, "select").flatMap((choice) => lacking(choice, ["other"])),
    ].map((form) => `lacks the form "${form}"`),
    ...theirs
      .flatMap(([name]) => name.split("_").slice(1))
      .filter((form) => !nounForms.includes(form))
      .map((form) => `asks for the form "${form}", which no noun has`),
  ].filter(Boolean);
}

/** The tags of all that have a catalogue anywhere. */
export const languages = [...new Set(files.map(languageOf))];

/** All that is wrong with a language, a line for each fault. */
export function checkWords(language) {
  const entries = files
    .filter((file) => languageOf(file) === "en")
    .flatMap((source) => {
      const file = source.replace(/en\.po$/, `${language}.po`);
      const [ours, theirs] = [read(source), read(file)];
      return Object.keys({ ...ours, ...theirs }).map((id) => ({
        id,
        file,
        english: (ours[id] ?? theirs[id]).message,
        used: id in ours && !theirs[id]?.obsolete,
        translation: theirs[id]?.translation,
      }));
    });
  const nounForms = entries
    .filter(({ english }) => english.startsWith("{form, select,"))
    .flatMap(({ translation }) => translation?.match(/\w+(?=\s*\{)/g) ?? []);
  // The catalogues are loaded into one, so a message that two of them have must read the same in both.
  const first = new Map(entries.toReversed().map((entry) => [entry.id, entry]));
  return entries.flatMap(({ id, file, english, used, translation }) => {
    const faults = used ? faultsOf(english, translation, language, nounForms) : ["is not used"];
    const other = first.get(id);
    if (translation && other.translation && translation !== other.translation) {
      faults.push(`is "${translation}" here, and "${other.translation}" in ${other.file}`);
    }
    return faults.map((fault) => `${file}: "${english}" ${fault}`);
  });
}

if (process.argv[1] === import.meta.filename) {
  const faults = (process.argv.length > 2 ? process.argv.slice(2) : languages).flatMap(checkWords);
  console.log(faults.join("\n") || "The catalogues are in order.");
  process.exitCode = faults.length > 0 ? 1 : 0;
}
