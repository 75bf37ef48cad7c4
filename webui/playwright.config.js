import { defineConfig } from "@playwright/test";
import { findChromium } from "./e2e/support/browsers.js";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/build.ts",
  // Each test has its own server.
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    reducedMotion: "reduce",
    // A test's routes do not see what passes through one.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      // A name for the test's own server that browsers do not trust as they do localhost.
      args: ["--host-resolver-rules=MAP cardroom.test 127.0.0.1", "--no-proxy-server"],
    },
  },
});
