import { readdirSync } from "node:fs";
import api from "@lingui/cli/api";
import { formatter } from "@lingui/format-po";

/** Nearly every file has words, so each is given the macros that src/api/language.tsx declares. */
export const withMacros = (code) =>
  `${code}\nimport { t, plural } from "@lingui/core/macro"; import { Trans } from "@lingui/react/macro";`;

const { match, extract } = api.extractor;
const runtime = "/src/api/language";

export default {
  sourceLocale: "en",
  locales: readdirSync(`${import.meta.dirname}/src/locales`).flatMap((file) => file.match(/.*(?=\.po$)/) ?? []),
  catalogs: [
    {
      path: "src/locales/{locale}",
      include: ["src"],
      exclude: ["src/games/**", "src/screens/rooms/**", "src/screens/decks/studio/**", "**/*.test.*"],
    },
    { path: "src/screens/rooms/locales/{locale}", include: ["src/screens/rooms"], exclude: ["**/*.test.*"] },
    {
      path: "src/screens/decks/studio/locales/{locale}",
      include: ["src/screens/decks/studio"],
      exclude: ["**/*.test.*"],
    },
    { path: "src/games/{name}/locales/{locale}", include: ["src/games/{name}"] },
  ],
  format: formatter({ origins: false }),
  extractors: [{ match, extract: (file, code, ...rest) => extract(file, withMacros(code), ...rest) }],
  runtimeConfigModule: { i18n: [runtime, "plainText"], Trans: [runtime, "RichText"] },
};
