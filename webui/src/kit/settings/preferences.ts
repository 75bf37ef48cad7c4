import { stored, useStored } from "../../api/stored";

type Preferences = {
  theme: "auto" | "light" | "dark";
  fourColours: boolean;
  sound: boolean;
  notifications: boolean;
  muted: boolean;
};

const defaults: Preferences = { theme: "auto", fourColours: false, sound: false, notifications: false, muted: false };
const chosen = stored<Partial<Preferences>>("preferences", {});

export const usePreferences = (): Preferences => ({ ...defaults, ...useStored(chosen) });

export const prefer = (change: Partial<Preferences>) => chosen.set({ ...chosen.get(), ...change });

/** Keeps the attributes that tokens.css reads in step with the preferences. */
export function followPreferences() {
  const apply = () => {
    const { theme, fourColours } = { ...defaults, ...chosen.get() };
    Object.assign(document.documentElement.dataset, { theme, fourColours });
  };
  apply();
  chosen.subscribe(apply);
}
