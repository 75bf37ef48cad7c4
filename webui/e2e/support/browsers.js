import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The browser that an environment variable names, or else the first of these names on the PATH. */
export function findBrowser(variable, names) {
  const found =
    process.env[variable] ||
    process.env.PATH.split(delimiter)
      .flatMap((folder) => names.map((name) => join(folder, name)))
      .find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH: install it, or name a browser in ${variable}`);
  return found;
}

export const findChromium = () => findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
