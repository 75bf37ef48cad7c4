import "../kit/ui/tokens.css";
import "../kit/ui/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { reclaimGuest, refreshGuest, restoreGuests } from "../api/identity";
import { speak } from "../api/language";
import { inTime } from "../api/lazyLoad";
import { resumeTyping } from "../api/typing";
import { watchForUpgrades } from "../api/upgrade";
import { followPreferences } from "../kit/settings/preferences";
import { App, loadFirstScreen } from "./App";
import { prepareOfflinePage } from "./offlinePage";
import { standInForMissingCss } from "./standIns";

followPreferences();
standInForMissingCss();
resumeTyping();
watchForUpgrades();
// Nothing waits for these but the making of a new guest.
restoreGuests();
refreshGuest();
// The screens say so if the server cannot be reached, and the next load tries again.
reclaimGuest().catch(() => {});
Promise.all([inTime(speak("en")), loadFirstScreen()]).then(() => {
  createRoot(document.getElementById("app") as HTMLElement).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  prepareOfflinePage();
});
