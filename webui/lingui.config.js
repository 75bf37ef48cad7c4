import { readdirSync } from "node:fs";
import api from "@lingui/cli/api";
import { formatter } from "@lingui/format-po";

/** Nearly every file has words, so each is given the macros that src/api/language.tsx declares. */
export const withMacros = (code) =>
  `${code}\nimport { t, plural, select } from "@lingui/core/macro"; import { Trans } from "@lingui/react/macro";`;

const { match, extract } = api.extractor;
const runtime = "/src/api/language";

/** The screens that fetch a catalogue of their own, which keeps it out of the first load. */
const ownScreens = ["rooms", "replay", "stats", "decks/studio", "you/data"].map((screen) => `src/screens/${screen}`);
const ownWords = [...ownScreens, "src/kit/report/dialog"];

export default {
  sourceLocale: "en",
  locales: readdirSync(`${import.meta.dirname}/src/locales`).flatMap((file) => file.match(/.*(?=\.po$)/) ?? []),
  catalogs: [
    {
      path: "src/locales/{locale}",
      include: ["src"],
      exclude: ["src/games/*/!(index).*", ...ownWords.map((folder) => `${folder}/**`), "**/*.test.*"],
    },
    ...ownWords.map((folder) => ({ path: `${folder}/locales/{locale}`, include: [folder], exclude: ["**/*.test.*"] })),
    // A game's offer and its decks are shown away from its table.
    {
      path: "src/games/{name}/locales/{locale}",
      include: ["src/games/{name}"],
      exclude: ["**/index.tsx", "**/deck/**"],
    },
  ],
  format: formatter({ origins: false }),
  extractors: [{ match, extract: (file, code, ...rest) => extract(file, withMacros(code), ...rest) }],
  runtimeConfigModule: { i18n: [runtime, "plainText"], Trans: [runtime, "RichText"] },
};
