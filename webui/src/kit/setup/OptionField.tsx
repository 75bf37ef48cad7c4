import { Choice, Field, Switch } from "../ui/fields";
import type { Option } from "./rules";

/** More choices than this do not fit side by side on a small phone. */
const mostInARow = 5;

type Props = { option: Option; value: unknown; onChange: (value: unknown) => void };

export function OptionField({ option: { type, label, help, choices }, value, onChange }: Props) {
  if (type === "BOOLEAN") return <Switch label={label} hint={help} checked={value === true} onChange={onChange} />;

  const text = JSON.stringify(value);
  const chosen = choices.find((choice) => choice.value === text);
  // A table that a program opened may have a number that is not on offer.
  const offered = chosen ? choices : [...choices, { value: text, label: text }];
  const field = { label, hint: chosen?.meaning ?? help, value: text };
  if (offered.length <= mostInARow)
    return <Choice {...field} options={offered} onChange={(text) => onChange(JSON.parse(text))} />;
  return (
    <Field as="select" {...field} onChange={(event) => onChange(JSON.parse(event.target.value))}>
      {offered.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </Field>
  );
}
