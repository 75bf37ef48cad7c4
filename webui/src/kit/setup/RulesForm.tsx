import type { ReactNode } from "react";
import { HouseRules } from "./HouseRules";
import type { Kind } from "./kinds";
import type { Rules } from "./rules";
import { ClockChoice, SeatsChoice } from "./TableChoices";

type Props = {
  told: Kind;
  value: Rules;
  onChange: (rules: Rules) => void;
  /** False where the seats are not the host's to choose. */
  seats?: boolean;
  /** Follows the rules, as a choice of deck does. */
  children?: ReactNode;
};

/** All that makes a table's rules. Show the refusal of usePreview beside the button that sends them. */
export function RulesForm({ told, value, onChange, seats = true, children }: Props) {
  const change = (change: Partial<Rules>) => onChange({ ...value, ...change });
  return (
    <div className="stack">
      <HouseRules told={told} value={value} onChange={change}>
        {children}
      </HouseRules>
      {seats && <SeatsChoice told={told} value={value.seats} onChange={(seats) => change({ seats })} />}
      <ClockChoice value={value.turnSeconds} onChange={(turnSeconds) => change({ turnSeconds })} />
    </div>
  );
}
