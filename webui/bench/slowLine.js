import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const packet = 1460;

/** One direction of a line, which all connections share packet by packet. */
function direction(delay, bytesPerMs) {
  let freeAt = 0;
  return async (from, to, openAt) => {
    let arrived = Promise.resolve();
    const arrive = (at, act) => {
      arrived = Promise.all([arrived, sleep(Math.max(0, at + delay - performance.now()))]).then(act);
    };
    await sleep(Math.max(0, openAt - performance.now()));
    try {
      for await (const chunk of from.iterator({ destroyOnReturn: false })) {
        for (let at = 0; at < chunk.length; at += packet) {
          const part = chunk.subarray(at, at + packet);
          freeAt = Math.max(freeAt, performance.now()) + part.length / bytesPerMs;
          arrive(freeAt, () => to.write(part));
          // A short queue, so that connections take turns and a late timer does not narrow the line.
          const queued = freeAt - performance.now();
          if (queued > 20) await sleep(queued - 20);
        }
      }
    } finally {
      arrive(Math.max(freeAt, performance.now()), () => to.end());
    }
  };
}

/**
 * A TCP proxy that delays and narrows everything, sockets too, and charges a new connection a round trip.
 * It loses nothing, and has no slow start.
 */
export async function startSlowLine(server, { roundTrip, bitsPerSecond }) {
  const { hostname, port } = new URL(server.url);
  const [up, down] = [0, 1].map(() => direction(roundTrip / 2, bitsPerSecond / 8_000));
  const line = createServer({ noDelay: true, allowHalfOpen: true }, (near) => {
    const far = connect({ host: hostname, port, noDelay: true });
    for (const socket of [near, far]) socket.on("error", () => {});
    // A browser that closes resets its connections.
    Promise.allSettled([up(near, far, performance.now() + roundTrip), down(far, near, 0)]);
  });
  await once(line.listen(0, "127.0.0.1").unref(), "listening");
  return { port: line.address().port };
}
