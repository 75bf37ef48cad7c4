import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import { useEffect, useState } from "react";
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

  function go(to: number) {
    setPlaying(false);
    onGo(to);
  }

  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const to = { ArrowLeft: version - 1, ArrowRight: version + 1, Home: 0, End: last }[event.key];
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

  return (
    <div className="replay-controls row">
      <div className="replay-buttons">
        <IconButton label={t`First deal`} aria-keyshortcuts="Home" aria-disabled={version === 0} onClick={() => go(0)}>
          <ChevronFirst />
        </IconButton>
        <IconButton
          label={t`Previous move`}
          aria-keyshortcuts="ArrowLeft"
          aria-disabled={version === 0}
          onClick={() => go(version - 1)}
        >
          <ChevronLeft />
        </IconButton>
        <IconButton label={playing ? t`Pause` : t`Play through`} data-look="primary" onClick={toggle}>
          {playing ? <Pause /> : <Play />}
        </IconButton>
        <IconButton
          label={t`Next move`}
          aria-keyshortcuts="ArrowRight"
          aria-disabled={version === last}
          onClick={() => go(version + 1)}
        >
          <ChevronRight />
        </IconButton>
        <IconButton
          label={t`Last move`}
          aria-keyshortcuts="End"
          aria-disabled={version === last}
          onClick={() => go(last)}
        >
          <ChevronLast />
        </IconButton>
      </div>
      <span className="replay-count" aria-hidden="true">
        {place}
      </span>
      <input
        type="range"
        aria-label={t`Move`}
        aria-valuetext={place}
        min={0}
        max={last}
        value={version}
        onChange={(event) => go(event.target.valueAsNumber)}
      />
    </div>
  );
}
