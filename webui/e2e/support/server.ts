import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A real server on a free port, with a database of its own. */
export class Server {
  url = "";
  #folder = mkdtempSync(join(tmpdir(), "cardroom-e2e-"));
  #flags;
  #launcher;
  #process;

  /** launcher is a command that runs the server, such as on another machine. */
  constructor(flags = [], launcher = []) {
    this.#launcher = launcher;
    this.#flags = flags;
  }

  /** After a stop, it comes back at the same address with the same games. */
  async start(moreFlags = []) {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const flags = ["-o", "--listen", listen, "--db", "cardroom.db", "--bot-delay", "0s", "--no-rate-limits"];
    const [program, ...args] = [...this.#launcher, process.env.CARDROOM_BIN, ...flags, ...this.#flags, ...moreFlags];
    const child = spawn(program, args, { cwd: this.#folder });
    this.#process = child;
    let output = "";
    this.url = await new Promise((resolve, reject) => {
      child.stderr.on("data", (text) => {
        output += text;
      });
      child.stdout.on("data", (text) => {
        output += text;
        const serving = output.match(/serving at (http:\S+)\s/);
        if (serving) resolve(serving[1]);
      });
      child.on("error", reject);
      child.on("exit", () => reject(new Error(`the server stopped: ${output}`)));
    });
    return this;
  }

  async stop(signal = "SIGTERM") {
    if (this.#process.kill(signal)) await once(this.#process, "exit");
  }

  async remove() {
    await this.stop("SIGKILL");
    rmSync(this.#folder, { recursive: true });
  }

  /** Runs cardroom admin beside it, and returns what that prints. */
  admin(...args) {
    const options = { cwd: this.#folder, env: { ...process.env, CARDROOM_DB: "cardroom.db" } };
    return execFileSync(process.env.CARDROOM_BIN, ["admin", ...args], options).toString();
  }

  /** Calls the API, and throws its first error. */
  async call(query, variables = {}, token = "") {
    const response = await fetch(`${this.url}/graphql`, {
      method: "POST",
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = await response.json();
    if (errors) throw new Error(errors[0].message);
    return data;
  }

  /** Makes a guest and returns its token. */
  async guest(name) {
    return (await this.call("mutation ($name: String!) { createGuest(name: $name) { token } }", { name })).createGuest
      .token;
  }
}
