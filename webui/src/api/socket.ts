import { i18n } from "@lingui/core";
import type { TadaDocumentNode } from "gql.tada";
import { createClient } from "graphql-ws";
import { stringifyDocument } from "urql";
import { socketUrl } from "./address";
import { dismiss } from "./departure";
import { currentGuest, type Guest } from "./guest";
import { weedConnections } from "./request";
import { followUpgrade } from "./upgrade";

type Subscribe = <Data, Variables extends Record<string, unknown>>(
  document: TadaDocumentNode<Data, Variables>,
  variables: Variables,
  onData: (data: Data) => void,
) => void;

type Options = {
  /** Whose socket it is, if not this tab's guest's. */
  guest?: Guest;
  /** Called for each new connection, to start its subscriptions. */
  open: (subscribe: Subscribe) => void | Promise<void>;
  onLost: (reason: unknown) => void;
};

const pingEvery = 4_000;
const silenceAllowed = 10_000;
const longestWait = 4_000;
const silence = new Error("the server has fallen silent");

/** One socket. It calls lose on any error, when the server ends a subscription, and when it falls silent. */
function connect({ guest, open }: Options, lose: (reason: unknown) => void, onHeard: () => void) {
  let heardAt = Date.now();
  let answerDue = true;
  let askedAt = heardAt;
  let token: string | undefined;
  let subscriptions = 0;
  const client = createClient({
    url: socketUrl,
    connectionParams: () => {
      token = (guest ?? currentGuest())?.token;
      return { "Accept-Language": i18n.locale, ...(token && { Authorization: `Bearer ${token}` }) };
    },
    // Every update repeats its subscription's id, which would be a UUID.
    generateID: () => String(++subscriptions),
    retryAttempts: 0,
    keepAlive: pingEvery,
    on: {
      ping: (received) => {
        if (received) return;
        answerDue = true;
        askedAt = Date.now();
      },
      message: () => {
        answerDue = false;
        heardAt = Date.now();
      },
    },
  });

  // A hidden tab's timers are slowed, pings included, so there only an unanswered ping counts.
  const checkPulse = () => {
    if (document.hidden && !answerDue) return;
    if (Date.now() - (document.hidden ? askedAt : heardAt) > silenceAllowed) lose(silence);
  };
  const pulse = setInterval(checkPulse, 1_000);
  let closed = false;

  const subscribe: Subscribe = (document, variables, onData) => {
    if (closed) return;
    client.subscribe(
      { query: stringifyDocument(document), variables },
      {
        next: ({ data, errors }) => {
          if (closed) return;
          if (errors?.[0]?.extensions?.signedOut) dismiss(token);
          if (errors || !data) return lose(errors);
          onHeard();
          onData(data as Parameters<typeof onData>[0]);
        },
        error: lose,
        complete: () => lose(null),
      },
    );
  };
  Promise.resolve(subscribe).then(open).catch(lose);

  return {
    checkPulse,
    close() {
      closed = true;
      clearInterval(pulse);
      // dispose would wait for a handshake that hangs, and a browser holds every later socket back behind that.
      client.terminate();
    },
  };
}

/** Keeps subscriptions going through sleep, changes of network and restarts. Returns the way to stop. */
export function stayConnected(options: Options): () => void {
  const { onLost } = options;
  let connection: ReturnType<typeof connect> | null = null;
  let retry: number | undefined;
  let failures = 0;

  function hangUp() {
    const old = connection;
    connection = null;
    clearTimeout(retry);
    old?.close();
  }

  function dial() {
    hangUp();
    if (failures > 0) followUpgrade();
    const lose = (reason: unknown) => {
      if (connection !== mine) return;
      hangUp();
      onLost(reason);
      if (reason === silence && failures === 0) weedConnections();
      // Spread out, so that a class does not come back all at once.
      retry = setTimeout(dial, Math.min(250 * 2 ** failures++, longestWait) * (0.5 + Math.random() / 2));
    };
    const mine = connect(options, lose, () => {
      failures = 0;
    });
    connection = mine;
  }

  function redial() {
    onLost(null);
    dial();
  }

  const stopped = new AbortController();
  const { signal } = stopped;
  addEventListener("offline", redial, { signal });
  addEventListener("online", redial, { signal });
  document.addEventListener("visibilitychange", () => (connection ? connection.checkPulse() : dial()), { signal });
  const stopTranslating = i18n.on("change", dial);
  dial();

  return () => {
    stopTranslating();
    stopped.abort();
    hangUp();
  };
}
