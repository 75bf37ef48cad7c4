import { useEffect } from "react";
import { useQuery } from "urql";
import { graphql } from "./graphql";
import { stored } from "./stored";

export const ServerQuery = graphql(`query Server { server { publicUrl networkUrl needsPassphrase chat lobby } }`);

const askAgainAfter = 2_000;

/** What this server offers; undefined until it has answered. Chat and the lobby hang on it, so it is asked until then. */
export function useServer() {
  const [{ data, error, fetching }, askAgain] = useQuery({ query: ServerQuery });
  useEffect(() => {
    if (!error || fetching) return;
    const timer = setTimeout(askAgain, askAgainAfter);
    return () => clearTimeout(timer);
  }, [error, fetching, askAgain]);
  return data?.server;
}

/** The operator's passphrase as last typed, for creating tables and decks. */
export const passphrase = stored("passphrase", "");
