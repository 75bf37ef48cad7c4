import { Check, Megaphone } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import { Button } from "../../kit/ui/Button";
import type { Call } from "./useCall";

/** It looks the same whatever the hand, since remembering to call is the player's part. */
export function CallButton({ call }: { call: Call }) {
  return (
    <Button look={call.made ? "gold" : "plain"} aria-pressed={call.made} aria-keyshortcuts="L" onClick={call.toggle}>
      {call.made ? <Check /> : <Megaphone />} {t`Last card!`}
    </Button>
  );
}

/** A dialog hides the table's prompt and keeps its keys out, so there the call brings its own. */
export function CallInDialog({ call }: { call: Call }) {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.key.toLowerCase() === "l" && !(event.repeat || event.ctrlKey || event.metaKey || event.altKey))
      call.toggle();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
  return (
    <div className="row call-in-dialog">
      <CallButton call={call} />
      <small className="soft" aria-live="polite">
        {call.outcome}
      </small>
    </div>
  );
}
