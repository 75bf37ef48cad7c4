import { useEffect, useState } from "react";

/** Safari throws at the 100th change of address in 30 seconds, so after the first few they wait for a pause. */
const safari = { period: 30_000, atOnce: 30, pause: 500 };
let changes: number[] = [];

/** A number from 1 in the address, as one from 0 to most. */
function fromAddress(name: string, most: number): number | undefined {
  const number = Number(new URLSearchParams(location.search).get(name));
  return Number.isInteger(number) && number >= 1 ? Math.min(number - 1, most) : undefined;
}

/** The position on show and the seat being coached. The address holds them, for Back, a reload and a link. */
export function usePlace(moves: number, seats: number, mySeat: number) {
  const [version, setVersion] = useState(() => fromAddress("move", moves) ?? 0);
  const [coached, setCoached] = useState(() => fromAddress("player", seats - 1) ?? mySeat);
  const [path] = useState(location.pathname);

  useEffect(() => {
    // On a slow device, Back can come before this does.
    if (location.pathname !== path) return;
    const address = new URL(location.href);
    address.search = "";
    if (version > 0) address.searchParams.set("move", String(version + 1));
    if (coached !== mySeat) address.searchParams.set("player", String(coached + 1));
    if (address.href === location.href) return;

    function change() {
      changes.push(Date.now());
      history.replaceState(history.state, "", address);
    }
    changes = changes.filter((time) => time > Date.now() - safari.period);
    if (changes.length < safari.atOnce) return change();
    const timer = setTimeout(change, safari.pause);
    return () => clearTimeout(timer);
  }, [version, coached, mySeat, path]);

  return { version, setVersion, coached, setCoached };
}
