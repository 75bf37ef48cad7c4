import type { KeyboardEvent } from "react";

/** Moves the focus among an element's buttons, by the arrow keys, Home and End. */
export function walk(event: KeyboardEvent<HTMLElement>) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>("button:enabled")];
  const here = buttons.indexOf(event.target as HTMLElement);
  const [before, after] = [here - 1, (here + 1) % buttons.length];
  const there = { ArrowLeft: before, ArrowUp: before, ArrowRight: after, ArrowDown: after, Home: 0, End: -1 }[
    event.key
  ];
  if (there === undefined) return;
  event.preventDefault();
  buttons.at(there)?.focus();
}
