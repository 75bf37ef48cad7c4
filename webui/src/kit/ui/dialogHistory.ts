import { useEffect, useEffectEvent } from "react";
import type { AroundNavHandler } from "wouter";

// While any dialog is open the history has one more entry, at the same address, for Back to take away.

const closers: (() => void)[] = [];
let steppingBack = false;
let departure: (() => void) | null = null;

const onDialogEntry = () => Boolean(history.state?.dialog);

/** Adds or drops the entry. A step back takes a while, and nothing else may touch the history meanwhile. */
function reconcile() {
  if (steppingBack) return;
  const wanted = closers.length > 0 && !departure;
  if (onDialogEntry() && !wanted) {
    steppingBack = true;
    history.back();
  } else if (!onDialogEntry() && wanted) {
    history.pushState({ ...history.state, dialog: true }, "");
  } else if (departure) {
    const depart = departure;
    departure = null;
    depart();
  }
}

addEventListener("popstate", () => {
  if (!steppingBack && !onDialogEntry()) closers.pop()?.();
  steppingBack = false;
  reconcile();
});
// A reload closes the dialogs, but keeps their entry.
reconcile();

/** Makes Back close the topmost dialog, and stay on the page. */
export function useBackCloses(onClose: () => void) {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    const closer = () => close();
    closers.push(closer);
    reconcile();
    return () => {
      if (closers.includes(closer)) closers.splice(closers.indexOf(closer), 1);
      // A dialog that takes this one's place keeps the entry.
      queueMicrotask(reconcile);
    };
  }, []);
}

/** For the router: going to another page from a dialog leaves no entry of the dialog behind. */
export const pastDialogs: AroundNavHandler = (navigate, to, options) => {
  departure = () => navigate(to, options);
  reconcile();
};
