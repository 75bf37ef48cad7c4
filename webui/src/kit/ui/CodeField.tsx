import { Field, type InputProps } from "./fields";

/** For a code that is typed from a board or another screen, which a phone's keyboard must not mend. */
export const CodeField = (props: InputProps) => (
  <Field
    required
    autoComplete="off"
    autoCapitalize="characters"
    autoCorrect="off"
    spellCheck={false}
    enterKeyHint="go"
    {...props}
  />
);
