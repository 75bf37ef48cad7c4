import type { ComponentProps } from "react";
import { Field } from "../../kit/ui/fields";

type Props = { label?: string; value: string; onChange: (name: string) => void } & Omit<
  ComponentProps<"input">,
  "onChange"
>;

export function NameField({ onChange, ...props }: Props) {
  return (
    <Field
      label={t`Your name`}
      autoComplete="nickname"
      enterKeyHint="go"
      spellCheck={false}
      onChange={(event) => onChange(event.target.value)}
      {...props}
    />
  );
}
