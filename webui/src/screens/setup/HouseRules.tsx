import type { Kind } from "../../kit/setup/kinds";
import type { Setup } from "../../kit/setup/setup";
import { Choice, Switch } from "../../kit/ui/fields";
import { DeckPicker } from "../decks/DeckPicker";

export type SetupProps = { told: Kind; setup: Setup; change: (change: Partial<Setup>) => void };

export function HouseRules({ told, setup, change }: SetupProps) {
  // Numbers come first: they set a game's length, which most hosts come to change.
  const numbers = told.options.filter(({ type }) => type === "INT");
  const switches = told.options.filter(({ type }) => type === "BOOLEAN");
  return (
    <>
      {numbers.map(({ name, label, help, choices }) => (
        <Choice
          key={name}
          label={label}
          hint={choices.find(({ value }) => value === String(setup[name]))?.meaning ?? help}
          options={choices}
          value={String(setup[name])}
          onChange={(value) => change({ [name]: Number(value) })}
        />
      ))}
      {switches.map(({ name, label, help }) => (
        <Switch
          key={name}
          label={label}
          hint={help}
          checked={setup[name] === true}
          onChange={(on) => change({ [name]: on })}
        />
      ))}
      {told.needsDeck && (
        <DeckPicker value={setup.deckId} seats={setup.seats} onChange={(deckId) => change({ deckId })} />
      )}
    </>
  );
}
