import "./ActionBar.css";
import { type ReactNode, useEffect } from "react";

/** Keeps a page's way on in sight at the foot of the screen, however long the page is. */
export function ActionBar({ children }: { children: ReactNode }) {
  useEffect(() => {
    // Keeps whatever has the focus clear of the bar.
    const { style } = document.documentElement;
    style.scrollPaddingBottom = "6rem";
    return () => {
      style.scrollPaddingBottom = "";
    };
  }, []);

  return <div className="action-bar row">{children}</div>;
}
