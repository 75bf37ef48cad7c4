import { Button } from "@graphiql/react";
import { useCallback, useRef, useState } from "react";
import { type Answer, drain } from "./call";

const mostKept = 50;
const waitForFirst = 1000;

/** A subscription and its latest updates, newest first. */
type Following = { name: string; open: boolean; updates: { number: number; text: string }[] };

/** Follows one subscription at a time, apart from the result of whatever runs meanwhile. */
export function useUpdates() {
  const [following, setFollowing] = useState<Following>();
  const current = useRef<AsyncIterableIterator<Answer>>(undefined);

  const stop = useCallback(() => {
    current.current?.return?.();
    current.current = undefined;
    setFollowing(undefined);
  }, []);

  /** Gives the first update, to show as the result. */
  const follow = useCallback(
    (name: string | null | undefined, answers: AsyncIterableIterator<Answer>) =>
      new Promise<Answer>((resolve) => {
        stop();
        current.current = answers;
        let state: Following = { name: name ?? "Subscription", open: true, updates: [] };
        function show(change: Partial<Following>) {
          state = { ...state, ...change };
          if (current.current === answers) setFollowing(state);
        }
        show({});
        setTimeout(resolve, waitForFirst, {});
        drain(answers, (answer) => {
          resolve(answer);
          const update = { number: (state.updates[0]?.number ?? 0) + 1, text: JSON.stringify(answer, null, 2) };
          show({ updates: [update, ...state.updates].slice(0, mostKept) });
        }).then(() => show({ open: false }));
      }),
    [stop],
  );

  return { following, follow, stop };
}

export function Updates({ following: { name, open, updates }, onStop }: { following: Following; onStop: () => void }) {
  return (
    <section className="updates" aria-label="Updates">
      <header>
        <h2>
          {name} {open ? "is listening" : "has ended"}
        </h2>
        <Button type="button" onClick={onStop}>
          {open ? "Stop" : "Close"}
        </Button>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ol tabIndex={0} aria-label="Newest first">
        {updates.map(({ number, text }) => (
          <li key={number}>
            <b>Update {number}</b>
            <pre>{text}</pre>
          </li>
        ))}
      </ol>
    </section>
  );
}
