import { FileUp } from "lucide-react";
import { Button } from "../../kit/ui/Button";
import { FileButton } from "../../kit/ui/fields";
import { Notice } from "../../kit/ui/Notice";

export function RigPicker({ rig, onChange }: { rig: File | null; onChange: (rig: File | null) => void }) {
  return (
    <details className="setup-rig">
      <summary>{t`Choose the deals yourself`}</summary>
      <div className="stack">
        <p className="soft">
          {t`For a lesson or a puzzle, load a record file. Its deals replace the shuffle and set the number of seats.`}{" "}
          {t`Everyone is told that the table is rigged, and it counts in no statistics.`}
        </p>
        <Notice tone="warning">{rig && t`Rigged with ${rig.name}.`}</Notice>
        <div className="row">
          <FileButton accept=".json,application/json" onFile={onChange}>
            <FileUp /> {t`Load a record`}
          </FileButton>
          {rig && <Button onClick={() => onChange(null)}>{t`Shuffle instead`}</Button>}
        </div>
      </div>
    </details>
  );
}
