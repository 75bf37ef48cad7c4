import { useEffect, useMemo, useRef, useState } from "react";
import { stored } from "../../../api/stored";
import type { Draft } from "./draft";

const mostUndone = 100;
const savingPause = 250;

const keptIn = (slot: string) => stored<Draft | null>(`draft:${slot}`, null);

export const hasDraft = (slot: string) => keptIn(slot).get() !== null;

export type Editing = {
  draft: Draft;
  /** Changes in a row with the same topic, such as typing in one cell, are undone together. */
  change: (how: (draft: Draft) => Draft, topic?: string) => void;
};

/** A draft that the browser keeps from its first change until it is dropped. Tabs with the same slot share it. */
export function useDraft(slot: string, initial: () => Draft) {
  const kept = useMemo(() => keptIn(slot), [slot]);
  const [state, setState] = useState(() => ({
    draft: kept.get() ?? initial(),
    past: [] as Draft[],
    topic: "",
  }));
  const [resumed] = useState(() => kept.get() !== null);
  const unsaved = useRef<Draft | null>(null);

  useEffect(() => {
    let known = kept.get();
    function save() {
      const draft = unsaved.current;
      if (!draft) return;
      kept.set(draft);
      [known, unsaved.current] = [kept.get(), null];
    }
    const stop = kept.subscribe(() => {
      const draft = kept.get();
      if (draft === known || unsaved.current) return;
      known = draft;
      if (draft) setState((old) => ({ draft, past: [...old.past, old.draft], topic: "" }));
    });
    // A large deck is too much to write at every key.
    const timer = setInterval(save, savingPause);
    addEventListener("pagehide", save);
    return () => {
      stop();
      clearInterval(timer);
      removeEventListener("pagehide", save);
      save();
    };
  }, [kept]);

  const change: Editing["change"] = (how, topic = "") =>
    setState((old) => {
      unsaved.current = how(old.draft);
      const past = topic && topic === old.topic ? old.past : [...old.past.slice(-mostUndone), old.draft];
      return { draft: unsaved.current, past, topic };
    });

  const undo = () =>
    setState((old) => {
      unsaved.current = old.past.at(-1) ?? old.draft;
      return { ...old, draft: unsaved.current, past: old.past.slice(0, -1), topic: "" };
    });

  function drop() {
    unsaved.current = null;
    kept.set(null);
  }

  return { draft: state.draft, change, undo: state.past.length > 0 ? undo : undefined, drop, resumed };
}
