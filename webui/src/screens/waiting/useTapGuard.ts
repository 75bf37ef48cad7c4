import { type CSSProperties, useEffect, useState } from "react";

/** Longer than the gap in a double tap. */
const settlesIn = 500;

/**
 * A style that makes a button deaf to taps for a moment after it appears, and after what it acts on changes:
 * such a tap was aimed at whatever was there before. The keyboard is not held up.
 */
export function useTapGuard(actsOn: unknown = null): CSSProperties | undefined {
  const present = JSON.stringify(actsOn);
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(present), settlesIn);
    return () => clearTimeout(timer);
  }, [present]);
  return settled === present ? undefined : { pointerEvents: "none" };
}
