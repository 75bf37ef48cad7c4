import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// Debian keeps the server's programs off the PATH.
const debian = "/usr/lib/postgresql";
const programs = existsSync(debian) ? join(debian, readdirSync(debian).at(-1), "bin") : "";

/** A throwaway PostgreSQL, which listens only on a socket in its own folder. */
export function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), "cardroom-pg-"));
  // It refuses to run as root.
  const asUser = process.getuid() === 0 ? ["runuser", "-u", "nobody", "--"] : [];
  if (asUser.length) execFileSync("chown", ["nobody", folder]);
  function run(program, ...args) {
    const [command, ...rest] = [...asUser, join(programs, program), ...args];
    return execFileSync(command, rest, { cwd: folder, encoding: "utf8" }).trim();
  }

  run("initdb", "--pgdata=data", "--username=cardroom", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync");
  run("pg_ctl", "start", "--pgdata=data", "--log=log", "--wait", "-o", `-c listen_addresses='' -k '${folder}'`);
  const url = `postgres:///postgres?user=cardroom&host=${folder}`;
  return {
    url,
    select: (query) => run("psql", url, "--no-align", "--tuples-only", "--command", `select ${query}`),
    remove() {
      run("pg_ctl", "stop", "--pgdata=data", "--mode=immediate", "--wait");
      rmSync(folder, { recursive: true });
    },
  };
}
