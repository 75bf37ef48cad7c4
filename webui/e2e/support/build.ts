import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

/** Builds the server, with the web app as it stands in dist, unless CARDROOM_BIN names one. */
export default function build() {
  if (process.env.CARDROOM_BIN) return;
  const binary = resolve(import.meta.dirname, "../../node_modules/.cache/cardroom");
  execFileSync("go", ["build", "-o", binary, "."], { cwd: resolve(import.meta.dirname, "../../.."), stdio: "inherit" });
  process.env.CARDROOM_BIN = binary;
}
