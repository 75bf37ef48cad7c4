import { transformAsync } from "@babel/core";
import { lingui } from "@lingui/vite-plugin";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { withMacros } from "./lingui.config.js";
import { cssPlugins, oldest } from "./oldBrowsers.js";
import { brotli } from "./tools/brotli.js";
import { codeSplitting, entrances } from "./tools/entrances.js";

/** Turns each sentence into a look-up in the catalogue. */
function compileMacros(code, filename) {
  if (!/(?<!node_modules.*)\/src\/.*\.tsx?$/.test(filename)) return;
  const parserOpts = { plugins: filename.endsWith("x") ? ["typescript", "jsx"] : ["typescript"] };
  const plugins = ["@lingui/babel-plugin-lingui-macro"];
  return transformAsync(withMacros(code), { filename, parserOpts, plugins, sourceMaps: true });
}

export default defineConfig(({ command }) => ({
  // Relative addresses, so that the app works under a path prefix that it is not told.
  base: command === "build" ? "./" : "/",
  plugins: [
    { name: "macros", enforce: "pre", transform: compileMacros },
    // A message that is not translated yet shows in English, and fails the tests.
    lingui({ failOnCompileError: true }),
    react(),
    entrances(),
    brotli(),
  ],
  css: { postcss: { plugins: cssPlugins } },
  build: {
    target: Object.entries(oldest).map(([browser, version]) => browser + version),
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    // A browser has two connections ready, for the first two files of a page, so the bundler's tiny runtime goes last.
    modulePreload: {
      resolveDependencies: (_, files) => files.toSorted((a, b) => a.includes("runtime") - b.includes("runtime")),
    },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      input: ["index.html", "playground.html"],
      checks: { moduleLevelDirective: false },
      preserveEntrySignatures: false,
      output: { codeSplitting },
    },
  },
  server: { proxy: { "/graphql": { target: "http://127.0.0.1:8080", ws: true }, "/cookie": "http://127.0.0.1:8080" } },
}));
