import { type RefObject, useEffect, useEffectEvent } from "react";

/** Whether the keys belong to something other than the game. */
const busyElsewhere = () => document.querySelector("dialog[open], input:focus, .feed:focus") !== null;

/** Leaves alone a player who is already on one of their own cards that they may play. */
function focusFirstChoice(board: HTMLElement) {
  if (document.activeElement?.matches(".dock [data-choice]")) return;
  const first =
    board.querySelector<HTMLElement>(".dock [data-choice]") ?? board.querySelector<HTMLElement>("[data-choice]");
  first?.focus({ preventScroll: true });
}

type Options = {
  /** Changes whenever the player has a new move to make, and is null while they have none. */
  turn: number | null;
  hint: object | null;
  /** What each key does, in lower case. */
  keys: Record<string, () => void>;
};

/** Keeps the focus on a move that the player may make, and hears the game's keys wherever nothing is being typed. */
export function useKeyboard(ref: RefObject<HTMLElement | null>, { turn, hint, keys }: Options) {
  useEffect(() => {
    if (turn === null) return;
    // The hand is laid out once it has been measured, a moment after this.
    const frame = requestAnimationFrame(() => {
      const [board, focused] = [ref.current, document.activeElement];
      // Enter that was meant for the top row must not play a card.
      if (board && !busyElsewhere() && (focused === document.body || board.contains(focused))) focusFirstChoice(board);
    });
    return () => cancelAnimationFrame(frame);
  }, [ref, turn]);

  useEffect(() => {
    if (hint && !busyElsewhere()) ref.current?.querySelector<HTMLElement>('[data-hinted="true"]')?.focus();
  }, [ref, hint]);

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const board = ref.current;
    if (!board || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    // A key that is held down must not play on.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.repeat || busyElsewhere()) return;
    const act = keys[event.key.toLowerCase()];
    if (act || event.key === "ArrowLeft" || event.key === "ArrowRight") focusFirstChoice(board);
    act?.();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
