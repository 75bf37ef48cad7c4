import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { cssPlugins, oldest } from "./oldBrowsers.js";

export default defineConfig(({ command }) => ({
  // Relative addresses, so that the app works under a path prefix that it is not told.
  base: command === "build" ? "./" : "/",
  plugins: [react()],
  css: { postcss: { plugins: cssPlugins } },
  build: {
    target: Object.entries(oldest).map(([browser, version]) => browser + version),
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    license: { fileName: "licenses.md" },
    rolldownOptions: { input: ["index.html", "playground.html"], checks: { moduleLevelDirective: false } },
  },
  server: { proxy: { "/graphql": { target: "http://127.0.0.1:8080", ws: true } } },
}));
