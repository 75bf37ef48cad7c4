import { changeCookie } from "./cookie";
import { allGuests, type Guest, markOf, removeGuest } from "./guest";
import { erase, stored } from "./stored";
import { forgetWitness } from "./witness";

/** The players who were signed out from elsewhere, until someone has read that. */
export const dismissed = stored<{ mark: string; name: string }[]>("dismissed", []);

/** What is the browser's own, and what goes with any player who leaves. The rest goes with the last. */
const browsers = ["preferences", "language", "guest", "guests", "gone", "dismissed"];
const personal = ["draft", "passphrase", "setup", "company"];

/** Leaves nothing of a guest in this browser. */
export function forgetGuest(guest: Guest) {
  const last = allGuests().every(({ token }) => token === guest.token);
  forgetWitness(guest);
  erase("localStorage", (name, text, shared) => {
    if (shared && text.includes(guest.token)) return true;
    return last ? !browsers.includes(name) : personal.includes(name.split(":")[0] ?? "");
  });
  dismissed.set(dismissed.get().filter(({ mark }) => mark !== markOf(guest)));
  removeGuest(guest);
  return changeCookie({ drop: [guest.token] });
}

/** For when the server says that a token was signed out. */
export function dismiss(token: string | undefined) {
  const guest = allGuests().find((guest) => guest.token === token);
  if (!guest) return;
  forgetGuest(guest);
  dismissed.set([...dismissed.get(), { mark: markOf(guest), name: guest.name }]);
}
