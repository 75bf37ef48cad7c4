import { execFileSync, spawn } from "node:child_process";
import { writeFileSync } from "node:fs";

/** Makes a network namespace, which lasts until its holder's input is closed. */
async function newMachine(unshare) {
  const holder = spawn(unshare[0], [...unshare.slice(1), "sh", "-c", "echo; exec cat"], { stdio: ["pipe", "pipe", 2] });
  await new Promise((resolve, reject) => {
    holder.stdout.once("data", resolve);
    holder.on("error", reject);
    holder.on("exit", () => reject(new Error("this test needs user namespaces: `unshare -Urn true` must succeed")));
  });
  const enter = ["nsenter", `--target=${holder.pid}`, "--user", "--net", "--preserve-credentials"];
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/sbin` };
  return {
    pid: holder.pid,
    /** What to put before a command to run it on this machine. */
    enter,
    ip: (command) => execFileSync(enter[0], [...enter.slice(1), "ip", ...command.split(" ")], { env }),
    /** Writes a script that runs a program on this machine, and returns its path. */
    launcher(program, path) {
      writeFileSync(path, `#!/bin/sh\nexec ${enter.join(" ")} '${program}' "$@"\n`, { mode: 0o755 });
      return path;
    },
    remove: () => holder.stdin.end(),
  };
}

/** Two machines, at 192.168.77.1 and .2, that reach each other and nothing else. Any user can make them. */
export async function newNetwork() {
  const first = await newMachine(["unshare", "--user", "--map-root-user", "--net"]);
  const second = await newMachine([...first.enter, "unshare", "--net"]);
  first.ip(`link add eth0 type veth peer name eth0 netns ${second.pid}`);
  for (const [i, machine] of [first, second].entries()) {
    machine.ip(`address add 192.168.77.${i + 1}/24 dev eth0`);
    for (const link of ["lo", "eth0"]) machine.ip(`link set ${link} up`);
  }
  return [first, second];
}
