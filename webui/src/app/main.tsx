import "../kit/ui/tokens.css";
import "../kit/ui/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { reclaimGuest, refreshGuest, restoreGuests } from "../api/identity";
import { openInLanguage } from "../api/languageChoice";
import { resumeTyping } from "../api/typing";
import { watchForUpgrades } from "../api/upgrade";
import { followPreferences } from "../kit/settings/preferences";
import { App, loadFirstScreen } from "./App";
import { standInForMissingCss } from "./standIns";

const words = openInLanguage();
followPreferences();
standInForMissingCss();
resumeTyping();
watchForUpgrades();
// Nothing waits for these but the making of a new guest.
restoreGuests();
refreshGuest();
// The screens say so if the server cannot be reached, and the next load tries again.
reclaimGuest().catch(() => {});
Promise.all([words, loadFirstScreen()]).then(() => {
  createRoot(document.getElementById("app") as HTMLElement).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
});
