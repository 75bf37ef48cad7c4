import { type SubmitEvent, useState } from "react";
import { useAction } from "../api/useAction";
import { NameField } from "../setup/NameField";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";

type Props = { initialName: string; action: string; onJoin: (name: string) => Promise<void> };

export function JoinForm({ initialName, action, onJoin }: Props) {
  const [name, setName] = useState(initialName);
  const { run, busy, problem } = useAction();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    run(() => onJoin(name.trim()));
  }

  return (
    <form className="stack" onSubmit={submit}>
      <NameField required autoFocus data-autofocus value={name} onChange={setName} />
      <Notice tone="danger">{problem}</Notice>
      <Button look="primary" type="submit" aria-busy={busy}>
        {action}
      </Button>
    </form>
  );
}
