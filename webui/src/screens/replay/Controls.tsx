import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { IconButton } from "../../kit/ui/Button";

type Props = { version: number; last: number; pace: number; onGo: (version: number) => void };

/** Steps through a replay by buttons, a slider, the arrow keys, or by itself at a pace in milliseconds. */
export function Controls({ version, last, pace, onGo }: Props) {
  const [playing, setPlaying] = useState(false);
  if (playing && version === last) setPlaying(false);

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => onGo(version + 1), pace);
    return () => clearTimeout(timer);
  }, [playing, version, pace, onGo]);

  const [before, after] = [Math.max(version - 1, 0), Math.min(version + 1, last)];
  const targets: Record<string, number> = { Home: 0, ArrowLeft: before, ArrowRight: after, End: last };

  function go(to: number) {
    setPlaying(false);
    onGo(to);
  }

  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const to = targets[event.key];
      const taken = event.target instanceof Element && event.target.matches("input:not([type=file]), select");
      if (to === undefined || taken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      go(to);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  function toggle() {
    if (version === last) onGo(0);
    setPlaying(!playing);
  }

  // Moves count from 1, as the coach and a refusal count them. The one named is the one about to be made.
  const place = version === last ? t`After move ${last} of ${last}` : t`Before move ${version + 1} of ${last}`;

  const step = (label: string, key: string, icon: ReactNode, to = targets[key] ?? version) => (
    <IconButton label={label} aria-keyshortcuts={key} aria-disabled={to === version} onClick={() => go(to)}>
      {icon}
    </IconButton>
  );

  return (
    <div className="replay-controls row">
      <div className="replay-buttons">
        {step(t`First deal`, "Home", <ChevronFirst />)}
        {step(t`Previous move`, "ArrowLeft", <ChevronLeft />)}
        <IconButton label={playing ? t`Pause` : t`Play through`} data-look="primary" onClick={toggle}>
          {playing ? <Pause /> : <Play />}
        </IconButton>
        {step(t`Next move`, "ArrowRight", <ChevronRight />)}
        {step(t`Last move`, "End", <ChevronLast />)}
      </div>
      <span className="replay-count" aria-hidden="true">
        {place}
      </span>
      <input
        type="range"
        aria-label={t({ message: "Move", comment: "A noun: labels the slider over a game’s moves." })}
        aria-valuetext={place}
        min={0}
        max={last}
        value={version}
        onChange={(event) => go(event.target.valueAsNumber)}
      />
    </div>
  );
}
