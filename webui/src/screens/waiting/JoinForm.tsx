import "./JoinForm.css";
import { type SubmitEvent, useEffect, useRef, useState } from "react";
import { useAction } from "../../api/useAction";
import { Button } from "../../kit/ui/Button";
import { Notice } from "../../kit/ui/Notice";
import { NameField } from "../setup/NameField";

type Props = { initialName: string; label?: string; action: string; onJoin: (name: string) => Promise<void> };

export function JoinForm({ initialName, label, action, onJoin }: Props) {
  const form = useRef<HTMLFormElement>(null);
  const [name, setName] = useState(initialName);
  const { run, busy, problem } = useAction();

  // A browser keeps only the caret clear of an on-screen keyboard, and not the button or a refusal.
  // biome-ignore lint/correctness/useExhaustiveDependencies: a refusal makes the form taller
  useEffect(() => {
    const reveal = () => {
      if (form.current?.contains(document.activeElement)) form.current.scrollIntoView({ block: "nearest" });
    };
    // The page scrolls to its top when it opens, a moment after this.
    const frame = requestAnimationFrame(reveal);
    visualViewport?.addEventListener("resize", reveal);
    return () => {
      cancelAnimationFrame(frame);
      visualViewport?.removeEventListener("resize", reveal);
    };
  }, [problem]);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    run(() => onJoin(name.trim()));
  }

  return (
    <form ref={form} className="join-form row" onSubmit={submit}>
      <NameField
        required
        autoFocus
        data-autofocus
        {...(label && { label, autoComplete: "off" })}
        value={name}
        onChange={setName}
      />
      <Button look="primary" type="submit" aria-busy={busy}>
        {action}
      </Button>
      <Notice tone="danger">{problem}</Notice>
    </form>
  );
}
