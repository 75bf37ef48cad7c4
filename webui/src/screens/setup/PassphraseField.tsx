import { passphrase } from "../../api/server";
import { useStored } from "../../api/stored";
import { Field, type InputProps } from "../../kit/ui/fields";

/** The operator's passphrase, which the browser remembers. It takes the focus if it starts out empty. */
export function PassphraseField(props: Partial<InputProps>) {
  const typed = useStored(passphrase);
  return (
    <Field
      label={t`Passphrase`}
      type="password"
      autoFocus={!typed}
      value={typed}
      onChange={(event) => passphrase.set(event.target.value)}
      {...props}
    />
  );
}
