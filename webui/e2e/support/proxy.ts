import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect, createServer as createTcpServer } from "node:net";

async function listen(server) {
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return server.address().port;
}

/**
 * A reverse proxy that serves each server under its path prefix, { "/cards": server }, and nothing else. With a login
 * such as "ada:secret", it asks for Basic authentication. Returns its address, which browsers do not trust.
 */
export async function startProxy(servers, login = "") {
  const admits = ({ headers }) => !login || headers.authorization === `Basic ${btoa(login)}`;
  const route = ({ url }) => {
    const prefix = Object.keys(servers).find((prefix) => url.startsWith(`${prefix}/`));
    if (prefix === undefined) return null;
    const { hostname, port } = new URL(servers[prefix].url);
    return { hostname, port, path: url.slice(prefix.length) };
  };
  const challenge = 'Basic realm="Cards"';

  const proxy = createServer((asked, answer) => {
    if (!admits(asked)) return answer.writeHead(401, { "WWW-Authenticate": challenge }).end();
    const target = route(asked);
    if (!target) return answer.writeHead(404).end();
    const onward = request({ ...target, method: asked.method, headers: asked.headers }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode, reply.headers)),
    );
    asked.pipe(onward).on("error", () => answer.destroy());
  });
  proxy.on("upgrade", (asked, socket) => {
    if (!admits(asked)) return socket.end(`HTTP/1.1 401 Unauthorized\r\nWWW-Authenticate: ${challenge}\r\n\r\n`);
    const { hostname, port, path } = route(asked);
    const onward = connect(port, hostname).on("error", () => socket.destroy());
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${path} HTTP/1.1\r\n${headers.join("")}\r\n`);
    socket.on("error", () => onward.destroy());
    socket.pipe(onward).pipe(socket);
  });
  return `http://cardroom.test:${await listen(proxy)}`;
}

/** A line to a server that can be cut in silence: no connection made before it is mended ever carries a byte again. */
export async function startLine(server) {
  const { hostname, port } = new URL(server.url);
  const open = new Set();
  let cut = false;
  let swallowed = "";
  const line = createTcpServer((near) => {
    near.on("error", () => {});
    if (cut) return near.on("data", (bytes) => (swallowed += bytes));
    const far = connect(port, hostname).on("error", () => near.destroy());
    near.pipe(far).pipe(near);
    open.add(near).add(far);
  });
  return {
    url: `http://127.0.0.1:${await listen(line)}`,
    /** What new connections have said into the cut. */
    swallowed: () => swallowed,
    cut() {
      cut = true;
      for (const socket of open) socket.unpipe().resume();
    },
    mend() {
      cut = false;
    },
  };
}

/** Lets the server carry out the page's next operation of this name, and loses its answer. lost settles then. */
export async function loseAnswer(page, operation) {
  const isIt = (request) => request.postDataJSON()?.operationName === operation;
  let done = false;
  await page.route("**/graphql", async (route) => {
    if (done || !isIt(route.request())) return route.fallback();
    done = true;
    await route.fetch();
    await route.abort();
  });
  return { lost: page.waitForEvent("requestfailed", isIt) };
}

/** Opens a page with a proxy's login in its address, from where it goes into the browser's cache, as when it is typed. */
export async function logIn(page, address, login) {
  await page.goto(address.replace("//", `//${login}@`), { waitUntil: "commit" });
  await page.waitForFunction((wanted) => document.URL === wanted, address);
}
