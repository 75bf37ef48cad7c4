import { useEffect } from "react";
import { type AnyVariables, type DocumentInput, useQuery } from "urql";
import { graphql } from "./graphql";
import { stored } from "./stored";

const ServerQuery = graphql(`query Server { server { publicUrl networkUrl needsPassphrase chat lobby } }`);

const askAgainAfter = 2_000;

/** Asks until the server answers. */
export function useAnswer<Data, Variables extends AnyVariables>(
  query: DocumentInput<Data, Variables>,
  variables = {} as Variables,
  pause = false,
) {
  const [{ data, error, fetching }, askAgain] = useQuery({ query, variables, pause });
  useEffect(() => {
    if (!error || fetching) return;
    const timer = setTimeout(askAgain, askAgainAfter);
    return () => clearTimeout(timer);
  }, [error, fetching, askAgain]);
  return { data, error };
}

/** What this server offers, such as chat and the lobby; undefined until it has answered. */
export const useServer = () => useAnswer(ServerQuery).data?.server;

/** The operator's passphrase as last typed, for creating tables and decks. */
export const passphrase = stored("passphrase", "");
