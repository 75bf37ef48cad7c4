import "./CopyField.css";
import { Check, Copy } from "lucide-react";
import { useRef, useState } from "react";
import { Button } from "./Button";

/** A link to hand on, with a button that copies it. */
export function CopyField({ label, value }: { label: string; value: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  function copy() {
    input.current?.select();
    // Unlike navigator.clipboard, this also exists over plain HTTP.
    setCopied(document.execCommand("copy"));
  }

  return (
    <div className="copy-field">
      <input
        ref={input}
        className="input"
        aria-label={label}
        readOnly
        value={value}
        onFocus={(e) => e.target.select()}
      />
      <Button look="primary" onClick={copy}>
        {copied ? <Check /> : <Copy />}
        <span aria-live="polite">{copied ? t`Copied` : t`Copy`}</span>
      </Button>
    </div>
  );
}
