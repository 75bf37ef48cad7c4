import "../waiting/JoinForm.css";
import { type ComponentProps, type ReactNode, type SubmitEvent, useEffect, useState } from "react";
import { useAction } from "../../api/useAction";
import { Button } from "../../kit/ui/Button";
import { Question } from "../../kit/ui/Dialog";
import { Field, Switch } from "../../kit/ui/fields";
import { Notice } from "../../kit/ui/Notice";

type AskProps = {
  label: ReactNode;
  look?: ComponentProps<typeof Button>["look"];
  question: string;
  yes: string;
  onYes: () => Promise<unknown>;
  /** What the step costs. */
  children: ReactNode;
};

export function Confirm({
  question,
  yes,
  onYes,
  onClose,
  children,
}: Omit<AskProps, "label"> & { onClose: () => void }) {
  const { run, busy, problem } = useAction();
  const agree = () => run(() => onYes().then(onClose));
  return (
    <Question
      title={question}
      no={t`Cancel`}
      yes={{ children: yes, look: "danger", "aria-busy": busy, onClick: agree }}
      onClose={onClose}
    >
      <p>{children}</p>
      <Notice tone="danger">{problem}</Notice>
    </Question>
  );
}

/** A button that asks first. What it does is settled as it asks, so that a second try repeats the first. */
export function AskFirst({ label, look, ...props }: AskProps) {
  const [asked, setAsked] = useState<typeof props>();
  return (
    <>
      <Button look={look} aria-haspopup="dialog" onClick={() => setAsked(props)}>
        {label}
      </Button>
      {asked && <Confirm {...asked} onClose={() => setAsked(undefined)} />}
    </>
  );
}

type ToggleProps = Omit<ComponentProps<typeof Switch>, "onChange"> & { onChange: (on: boolean) => Promise<unknown> };

/** A switch of the server's. It moves at once, though a room's news comes only once a second, and back if refused. */
export function Toggle({ checked, onChange, ...props }: ToggleProps) {
  const { run, busy, problem } = useAction();
  const [wanted, setWanted] = useState<boolean>();
  useEffect(() => {
    if (!busy && (problem || wanted === checked)) setWanted(undefined);
  }, [busy, problem, wanted, checked]);

  function change(on: boolean) {
    run(() => {
      setWanted(on);
      return onChange(on);
    });
  }

  return (
    <>
      <Switch {...props} checked={wanted ?? checked} onChange={change} />
      <Notice tone="danger">{problem}</Notice>
    </>
  );
}

type RenameProps = { label: string; name: string; onRename: (name: string) => Promise<unknown> };

export function Rename({ label, name, onRename }: RenameProps) {
  const [typed, setTyped] = useState(name);
  const { run, busy, problem } = useAction();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    run(() => onRename(typed));
  }

  return (
    <form className="join-form row" onSubmit={submit}>
      <Field
        label={label}
        required
        autoComplete="off"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Button type="submit" aria-busy={busy} disabled={typed.trim() === name}>{t`Rename`}</Button>
      <Notice tone="danger">{problem}</Notice>
    </form>
  );
}
