import type { ComponentProps } from "react";
import { passphrase } from "../../api/server";
import { useStored } from "../../api/stored";
import { TextField } from "../../kit/ui/fields";

/** The operator's passphrase, which the browser remembers. It takes the focus if it starts out empty. */
export function PassphraseField(props: Partial<ComponentProps<typeof TextField>>) {
  const typed = useStored(passphrase);
  return (
    <TextField
      label={t`Passphrase`}
      type="password"
      autoFocus={!typed}
      value={typed}
      onChange={(event) => passphrase.set(event.target.value)}
      {...props}
    />
  );
}
