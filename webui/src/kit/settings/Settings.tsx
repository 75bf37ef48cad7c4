import "./Settings.css";
import { switchTo, useGuest } from "../../api/guest";
import { useAction } from "../../api/useAction";
import { PlayingCard } from "../cards/PlayingCard";
import { ButtonLink } from "../ui/Button";
import { Choice, Switch } from "../ui/fields";
import { Notice } from "../ui/Notice";
import { AnotherDevice } from "./AnotherDevice";
import { Languages } from "./Languages";
import { tryNotifications } from "./notify";
import { OtherPlayers } from "./OtherPlayers";
import { prefer, usePreferences } from "./preferences";
import { playSound } from "./sound";

export function Settings() {
  const { theme, fourColours, sound, notifications } = usePreferences();
  const { run, problem } = useAction();
  const guest = useGuest();
  const themes = [
    { value: "auto", label: t`Automatic` },
    { value: "light", label: t({ message: "Light", comment: "A theme." }) },
    { value: "dark", label: t`Dark` },
  ] as const;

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
      <Languages />
      <Choice label={t`Theme`} options={themes} value={theme} onChange={(theme) => prefer({ theme })} />
      <Switch
        label={t`Four-colour pack`}
        hint={t`Blue diamonds and green clubs.`}
        checked={fourColours}
        onChange={(fourColours) => prefer({ fourColours })}
      />
      <div className="settings-pack" aria-hidden="true">
        {["1S", "KH", "QC", "JD"].map((card) => (
          <PlayingCard key={card} card={card} />
        ))}
      </div>
      <Switch label={t`Sound`} hint={t`Cards, and a chime on your turn.`} checked={sound} onChange={switchSound} />
      <Switch
        label={t`Notifications`}
        hint={t`On your turn, while this tab is hidden.`}
        checked={notifications}
        onChange={(on) => run(() => switchNotifications(on))}
      />
      <Notice tone="danger">{problem}</Notice>
      <div className="row buttons">
        {guest && <AnotherDevice />}
        <ButtonLink href={guest ? "/you" : "/code"}>
          {guest ? t`You and your devices` : t`Sign in with a code`}
        </ButtonLink>
      </div>
      <OtherPlayers onChoose={switchTo} />
    </>
  );
}
