import tests from "../playwright.config.js";

export default { ...tests, testDir: ".", globalSetup: "../e2e/support/build.ts", timeout: 0, workers: 1 };
