import type { Kind, Outline } from "./kinds";

/** A game's options by name. */
export type Options = Record<string, unknown>;

/** How a table plays. With a kind, it is a NewGame. */
export type Rules = { seats: number; turnSeconds: number; deckId: string | null; [option: string]: unknown };

export type Option = Kind["options"][number];
type Preset = Outline["presets"][number];

export const usualTurnSeconds = 60;

const atDefaults = (options: Outline["options"]): Options =>
  Object.fromEntries(options.map((option) => [option.name, JSON.parse(option.default)]));

export const defaultsOf = (told: Outline) => atDefaults(told.options);

type Known = { options?: string; seats?: number | null; turnSeconds?: number | null; deckId?: string | null };

/** The rules as the API tells them, with options as JSON text, and the defaults for the rest. */
export const rulesOf = (told: Outline, { options = "{}", seats, turnSeconds, deckId }: Known = {}): Rules => ({
  ...defaultsOf(told),
  ...JSON.parse(options),
  seats: seats ?? told.defaultSeats,
  turnSeconds: turnSeconds ?? usualTurnSeconds,
  deckId: deckId ?? null,
});

/** The change that chooses a preset. It leaves the main options, such as a game's length, as they are. */
export const choosePreset = (told: Outline, preset: Preset): Options => ({
  ...atDefaults(told.options.filter(({ main }) => !main)),
  ...JSON.parse(preset.options),
});

export const presetOf = <Told extends Outline>(told: Told, options: Options): Told["presets"][number] | undefined =>
  told.presets.find((preset) =>
    Object.entries(choosePreset(told, preset)).every(([name, value]) => options[name] === value),
  );

/** The change that proposes a preset to a host who has chosen no rules of their own. */
export function propose(told: Outline, key: string | undefined, chosen: Options = {}): Options | undefined {
  const preset = told.presets.find((each) => each.key === key);
  if (preset && !told.options.some(({ name, main }) => !main && name in chosen)) return choosePreset(told, preset);
}

/** The change that sets one option, and gives up those that it rules out. */
export function chooseOption(told: Outline, option: Option, value: unknown): Options {
  const excluded = JSON.stringify(value) === option.default ? [] : option.excludes;
  return { ...atDefaults(told.options.filter(({ name }) => excluded.includes(name))), [option.name]: value };
}
