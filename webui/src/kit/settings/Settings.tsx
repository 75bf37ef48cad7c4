import "./Settings.css";
import { useAction } from "../../api/useAction";
import { PlayingCard } from "../cards/PlayingCard";
import { Choice, Switch } from "../ui/fields";
import { Notice } from "../ui/Notice";
import { tryNotifications } from "./notify";
import { OtherPlayers } from "./OtherPlayers";
import { prefer, usePreferences } from "./preferences";
import { playSound } from "./sound";

const themes = [
  { value: "auto", label: "Automatic" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
] as const;

export function Settings() {
  const { theme, fourColours, sound, notifications } = usePreferences();
  const { run, problem } = useAction();

  function switchSound(on: boolean) {
    prefer({ sound: on });
    if (on) playSound("turn");
  }

  async function switchNotifications(on: boolean) {
    if (on) await tryNotifications();
    prefer({ notifications: on });
  }

  return (
    <>
      <Choice label="Theme" options={themes} value={theme} onChange={(theme) => prefer({ theme })} />
      <Switch
        label="Four-colour pack"
        hint="Blue diamonds and green clubs."
        checked={fourColours}
        onChange={(fourColours) => prefer({ fourColours })}
      />
      <div className="settings-pack" aria-hidden="true">
        {["1S", "KH", "QC", "JD"].map((card) => (
          <PlayingCard key={card} card={card} />
        ))}
      </div>
      <Switch label="Sound" hint="Cards, and a chime on your turn." checked={sound} onChange={switchSound} />
      <Switch
        label="Notifications"
        hint="On your turn, while this tab is hidden."
        checked={notifications}
        onChange={(on) => run(() => switchNotifications(on))}
      />
      <Notice tone="danger">{problem}</Notice>
      <OtherPlayers />
    </>
  );
}
