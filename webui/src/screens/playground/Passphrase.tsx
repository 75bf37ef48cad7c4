import { useEditorContext } from "@graphiql/react";
import { useEffect, useState } from "react";
import { type Answer, call } from "./call";
import { amend } from "./editors";

async function needsPassphrase() {
  const answer = await call({ query: "{ server { needsPassphrase } }" });
  return (answer as Answer<{ server: { needsPassphrase: boolean } }>).data?.server.needsPassphrase;
}

/** On a server that has a passphrase, says so and makes a place for it. */
export function Passphrase() {
  const { variableEditor } = useEditorContext({ nonNull: true });
  const [needed, setNeeded] = useState<boolean>();
  // Without an answer there is still the comment on the example, and GraphiQL reports a server that is down.
  useEffect(() => void needsPassphrase().then(setNeeded, () => {}), []);
  useEffect(() => {
    if (needed) amend(variableEditor, { passphrase: "" });
  }, [needed, variableEditor]);

  return needed && <p>To open a table here, put the passphrase from the server’s operator in Variables.</p>;
}
