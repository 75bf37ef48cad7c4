import { explain } from "../../api/errors";
import { Button } from "./Button";
import { Notice } from "./Notice";

/** Why something did not load, with a way to ask again, or nothing while there is no error. */
export function Failure({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  if (!error) return null;
  return (
    <div className="row">
      <Notice tone="danger">{explain(error)}</Notice>
      <Button onClick={() => onRetry()}>{t`Try again`}</Button>
    </div>
  );
}
