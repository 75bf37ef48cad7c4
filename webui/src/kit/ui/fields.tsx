import "./fields.css";
import { type ComponentProps, type ElementType, type ReactNode, useId } from "react";

type Labelled = { label: ReactNode; hint?: ReactNode };

function Hint({ id, children }: { id: string; children: ReactNode }) {
  return (
    <small id={id} className="field-hint" hidden={!children}>
      {children}
    </small>
  );
}

type FieldOf<Tag extends ElementType> = Labelled & ComponentProps<Tag> & { as: Tag };
export type InputProps = Labelled & ComponentProps<"input"> & { as?: undefined };

export function Field({ as, label, hint, ...props }: InputProps | FieldOf<"select"> | FieldOf<"textarea">) {
  const Control = (as ?? "input") as ElementType;
  const id = useId();
  return (
    <div className="field">
      <label className="field-label" htmlFor={id}>
        {label}
      </label>
      <Control id={id} className="input" aria-describedby={`${id}-hint`} {...props} />
      <Hint id={`${id}-hint`}>{hint}</Hint>
    </div>
  );
}

type SwitchProps = Labelled & { checked: boolean; onChange: (checked: boolean) => void; disabled?: boolean };

export function Switch({ label, hint, checked, onChange, disabled }: SwitchProps) {
  const id = useId();
  return (
    <div className="switch">
      <div>
        <label className="field-label" htmlFor={id}>
          {label}
        </label>
        <Hint id={`${id}-hint`}>{hint}</Hint>
      </div>
      <input
        id={id}
        type="checkbox"
        role="switch"
        checked={checked}
        aria-checked={checked}
        aria-describedby={`${id}-hint`}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
    </div>
  );
}

type ChoiceProps<T> = Labelled & {
  value: T;
  options: readonly { value: T; label: ReactNode }[];
  onChange: (value: T) => void;
};

/** A few radio buttons side by side. */
export function Choice<T extends string | number>({ label, hint, value, options, onChange }: ChoiceProps<T>) {
  const id = useId();
  return (
    <fieldset className="field" aria-describedby={`${id}-hint`}>
      <legend className="field-label">{label}</legend>
      <div className="choice">
        {options.map((option) => (
          <label key={option.value}>
            <input type="radio" name={id} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.label}
          </label>
        ))}
      </div>
      <Hint id={`${id}-hint`}>{hint}</Hint>
    </fieldset>
  );
}

type FileButtonProps = Pick<ComponentProps<"input">, "accept" | "capture"> & {
  onFile?: (file: File) => void;
  /** Lets several be chosen. */
  onFiles?: (files: File[]) => void;
  children: ReactNode;
};

export function FileButton({ onFile, onFiles, children, ...props }: FileButtonProps) {
  return (
    <label className="button file-button" data-look="plain">
      <input
        type="file"
        {...props}
        multiple={onFiles !== undefined}
        onChange={(event) => {
          const files = [...(event.target.files ?? [])];
          if (files[0]) onFile?.(files[0]);
          onFiles?.(files);
          // Otherwise choosing the same file again, once mended, would go unnoticed.
          event.target.value = "";
        }}
      />
      {children}
    </label>
  );
}
