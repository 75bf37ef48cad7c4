import { openTable } from "../e2e/support/tables";

export const kinds = ["CRAZY_EIGHTS", "TOP_TRUMPS"];

/** A table with the default rules and seats, of one person and bots. */
export const tableOf = (server, kind) => openTable(server, ["Ada"], { kind, bots: true });

/** Makes a page tap a move that it offers, every so many milliseconds. A hasty one also skips ahead. */
export function keepPlaying(page, { every, hasty }) {
  return page.evaluate(
    ([every, hasty]) => {
      const offers = ["dialog [data-move]:enabled", ".board-overlay button", "[data-choice]:not([aria-disabled=true])"];
      const strength = (button) =>
        Number(button.querySelector("[style*=strength]")?.style.getPropertyValue("--strength") ?? 0);
      setInterval(() => {
        const offered = offers.map((selector) => [...document.querySelectorAll(selector)]).find(({ length }) => length);
        const best = offered?.sort((a, b) => strength(b) - strength(a))[0];
        (best ?? (hasty ? document.querySelector("[data-move]") : null))?.click();
      }, every);
    },
    [every, hasty],
  );
}
