import { useState } from "react";
import { useLive } from "../live/live";
import { Sentence } from "./Sentence";

/** Says why the cards have gone back, until the next move. A rewind mounts the board anew. */
export function RewindNotice() {
  const { log, latest } = useLive();
  const [version] = useState(latest.version);
  const first = log[0]?.event;
  if (first?.__typename !== "GameRewound" || latest.version !== version) return null;
  return (
    <p className="dock-notice row" data-urgent="true" role="alert">
      <Sentence parts={first.parts} />
    </p>
  );
}
