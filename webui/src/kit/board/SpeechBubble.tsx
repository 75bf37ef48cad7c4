import { useEffect, useState } from "react";
import { useLive } from "../live/live";
import { usePreferences } from "../settings/preferences";
import { reactions } from "./reactionSigns";

const shownFor = 4_500;

/** What a player has just said, over their seat. Screen readers get it from the announcer. */
export function SpeechBubble({ seat }: { seat: number }) {
  const { talk, oldTalk } = useLive();
  const { muted } = usePreferences();
  const [faded, setFaded] = useState(() => talk.at(-1)?.id ?? oldTalk);
  const said = talk.findLast(({ id, event }) => id > faded && "seat" in event && event.seat === seat);

  useEffect(() => {
    if (!said) return;
    const fade = setTimeout(() => setFaded(said.id), shownFor);
    return () => clearTimeout(fade);
  }, [said]);

  if (!said || muted) return null;
  const { event } = said;
  return (
    <div key={said.id} className="speech" data-reaction={"reaction" in event} aria-hidden="true">
      <span>{"reaction" in event ? reactions()[event.reaction].sign : "message" in event && event.message}</span>
    </div>
  );
}
