import "../kit/ui/tokens.css";
import "../kit/ui/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { reclaimGuest, refreshGuest, restoreGuests } from "../api/identity";
import { speak } from "../api/language";
import { followPreferences } from "../kit/settings/preferences";
import { App } from "./App";
import { standInForMissingCss } from "./standIns";

followPreferences();
standInForMissingCss();
// Nothing waits for these but the making of a new guest.
restoreGuests();
refreshGuest();
// The screens say so if the server cannot be reached, and the next load tries again.
reclaimGuest().catch(() => {});
speak("en").then(() =>
  createRoot(document.getElementById("app") as HTMLElement).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);
