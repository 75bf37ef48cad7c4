import "./HouseRules.css";
import { type ReactNode, useState } from "react";
import { Choice } from "../ui/fields";
import type { Kind } from "./kinds";
import { OptionField } from "./OptionField";
import { chooseOption, choosePreset, type Option, type Options, presetOf } from "./rules";

type Props = {
  told: Kind;
  value: Options;
  onChange: (change: Options) => void;
  /** Follows the rules, as a choice of deck does. */
  children?: ReactNode;
};

/** A game's presets and main options, with its single rules behind them. */
export function HouseRules({ told, value, onChange, children }: Props) {
  const preset = presetOf(told, value);
  // Rules that no preset names would otherwise be nowhere in sight.
  const [startsOpen] = useState(!preset);
  const presets = told.presets.map((each, i) => ({ value: i, label: each.name }));

  const fieldOf = (option: Option) => (
    <OptionField
      key={option.name}
      option={option}
      value={value[option.name]}
      onChange={(chosen) => onChange(chooseOption(told, option, chosen))}
    />
  );

  return (
    <>
      <div className="presets">
        <Choice
          label={t`Way to play`}
          hint={preset?.description ?? t`Your own rules.`}
          options={presets}
          value={preset ? told.presets.indexOf(preset) : -1}
          onChange={(i) => told.presets[i] && onChange(choosePreset(told, told.presets[i]))}
        />
      </div>
      {told.options.filter(({ main }) => main).map(fieldOf)}
      <details className="single-rules" open={startsOpen}>
        <summary>{t`Change single rules`}</summary>
        <div className="stack">{told.options.filter(({ main }) => !main).map(fieldOf)}</div>
      </details>
      {children}
    </>
  );
}
