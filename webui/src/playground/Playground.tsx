import { createGraphiQLFetcher, type Fetcher, isAsyncIterable } from "@graphiql/toolkit";
import { GraphiQL } from "graphiql";
import { useMemo, useState } from "react";
import { apiUrl, socketUrl } from "../api/address";
import { AccessibleEditors } from "./AccessibleEditors";
import examples from "./examples.graphql?raw";

/** The parts of an answer that the next example needs. */
type Carried = { token?: string; id?: string; version?: number; legalMoves?: { notation: string }[] };
type Answer = { data?: Record<string, Carried | null> | null };

const gameFields = ["createGame", "joinGame", "addBot", "startGame", "game", "makeMove"];

const fetchPlainly = createGraphiQLFetcher({
  url: apiUrl,
  subscriptionUrl: socketUrl,
  enableIncrementalDelivery: false,
});

const pretty = (value: object) => JSON.stringify(value, null, 2);

// Each visit starts from the examples, and no token is left behind.
const forgetful = { getItem: () => null, setItem() {}, removeItem() {}, clear() {}, length: 0 };

export function Playground() {
  const [headers, setHeaders] = useState<string>();
  const [variables, setVariables] = useState<string>();

  const fetcher = useMemo<Fetcher>(() => {
    function carryOver({ data }: Answer) {
      const token = data?.createGuest?.token;
      if (token) setHeaders(pretty({ Authorization: `Bearer ${token}` }));
      const game = gameFields.map((field) => data?.[field]).find((found) => found?.id);
      if (game) setVariables(pretty({ id: game.id, version: game.version, move: game.legalMoves?.[0]?.notation }));
    }
    return async (operation, options) => {
      const answer = await fetchPlainly(operation, options);
      if (!isAsyncIterable(answer)) carryOver(answer as Answer);
      return answer;
    };
  }, []);

  return (
    <GraphiQL
      fetcher={fetcher}
      forcedTheme="system"
      storage={forgetful}
      defaultQuery={examples}
      headers={headers}
      variables={variables}
      defaultEditorToolsVisibility="variables"
    >
      <GraphiQL.Logo>
        <h1>
          <a href="./">Cardroom</a> API playground
        </h1>
        <AccessibleEditors />
      </GraphiQL.Logo>
    </GraphiQL>
  );
}
