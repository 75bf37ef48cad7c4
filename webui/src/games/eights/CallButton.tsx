import { Check, Megaphone } from "lucide-react";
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
