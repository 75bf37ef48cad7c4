import { useGuest } from "../../api/guest";
import type { Party } from "../../api/party";
import { stored, useStored } from "../../api/stored";

const mostKept = 200;
const mutings = stored<{ by: string; speaker: string }[]>("mutings", []);

/** Whom this tab's player has muted. Those who share the device share its chat, and so their choices. */
export function useMuting(party: Party | null | undefined) {
  const own = useGuest()?.key ?? "";
  const listeners = party?.guests.map(({ key }) => key) ?? [own];
  const all = useStored(mutings);
  return {
    muted: all.filter(({ by }) => listeners.includes(by)).map(({ speaker }) => speaker),
    setMuted(speaker: string, muted: boolean) {
      const others = all.filter((muting) => muting.speaker !== speaker || !listeners.includes(muting.by));
      mutings.set(muted ? [...others, { by: own, speaker }].slice(-mostKept) : others);
    },
  };
}
