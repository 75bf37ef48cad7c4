import { useState } from "react";
import { useSearchParams } from "wouter";
import { typedName } from "../../api/guest";
import { stored, useStored } from "../../api/stored";
import type { Kind } from "../../kit/setup/kinds";
import { passAndPlayParameter } from "../../kit/setup/setup";

/** Who plays: the names of those on this device, and how many bots and friends elsewhere. */
export type Company = { names: string[]; bots: number; friends: number };

const lastCompany = stored<Company | null>("company", null);

/** The set-up of a game on a device that is passed round, which is null while that is switched off. */
export function usePassAndPlay({ maxSeats }: Kind) {
  const [parameters, setParameters] = useSearchParams();
  const [first] = useState(() => ({ names: [typedName(), ""], bots: 0, friends: 0 }));
  const chosen = useStored(lastCompany) ?? first;
  const names = chosen.names.slice(0, maxSeats);
  const bots = Math.min(chosen.bots, maxSeats - names.length);
  const friends = Math.min(chosen.friends, maxSeats - names.length - bots);

  function toggle(on: boolean) {
    const next = new URLSearchParams(parameters);
    if (on) next.set(passAndPlayParameter, "");
    else next.delete(passAndPlayParameter);
    setParameters(next, { replace: true });
  }

  const company = parameters.has(passAndPlayParameter) ? { names, bots, friends } : null;
  return {
    company,
    toggle,
    change: (change: Partial<Company>) => lastCompany.set({ names, bots, friends, ...change }),
  };
}

export const seatsFor = ({ names, bots, friends }: Company) => ({ seats: names.length + bots + friends, bots });
