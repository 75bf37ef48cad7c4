import { useQuery } from "urql";
import { graphql } from "./graphql";
import { stored } from "./stored";

export const ServerQuery = graphql(`query Server { server { publicUrl networkUrl needsPassphrase chat lobby } }`);

/** What this server offers; undefined until it has answered. */
export function useServer() {
  return useQuery({ query: ServerQuery })[0].data?.server;
}

/** The operator's passphrase as last typed, for creating tables and decks. */
export const passphrase = stored("passphrase", "");
