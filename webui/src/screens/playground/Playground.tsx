import { type Fetcher, isAsyncIterable } from "@graphiql/toolkit";
import { GraphiQL } from "graphiql";
import { useCallback, useState } from "react";
import { AccessibleEditors } from "./AccessibleEditors";
import { CarryOver, type Exchange } from "./CarryOver";
import { type Answer, call } from "./call";
import examples from "./examples.graphql?raw";
import { Passphrase } from "./Passphrase";
import { Updates, useUpdates } from "./Updates";

// Each visit starts from the examples, and no token is left behind.
const forgetful = { getItem: () => null, setItem() {}, removeItem() {}, clear() {}, length: 0 };

export function Playground() {
  const [last, setLast] = useState<Exchange>();
  const { following, follow, stop } = useUpdates();

  const fetcher = useCallback<Fetcher>(
    async (operation, options) => {
      const answer = await call(operation, options);
      // GraphiQL runs nothing else while it holds a subscription.
      if (isAsyncIterable(answer)) return follow(operation.operationName, answer as AsyncIterableIterator<Answer>);
      setLast({ answer: answer as Answer, headers: options?.headers });
      return answer;
    },
    [follow],
  );

  return (
    <GraphiQL
      fetcher={fetcher}
      forcedTheme="system"
      storage={forgetful}
      defaultQuery={examples}
      defaultEditorToolsVisibility="variables"
    >
      <GraphiQL.Logo>
        <h1>
          <a href="./">Cardroom</a> API playground
        </h1>
        <Passphrase />
        <AccessibleEditors />
        <CarryOver exchange={last} />
      </GraphiQL.Logo>
      {following && (
        <GraphiQL.Footer>
          <Updates following={following} onStop={stop} />
        </GraphiQL.Footer>
      )}
    </GraphiQL>
  );
}
