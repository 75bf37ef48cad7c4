import "./SharerNames.css";
import { Plus, X } from "lucide-react";
import { type ComponentProps, useState } from "react";
import { Button, IconButton } from "../../kit/ui/Button";
import { KnownNames } from "./KnownNames";
import { NameField } from "./NameField";

type Props = Pick<ComponentProps<"input">, "onKeyDown"> & {
  names: string[];
  most: number;
  onChange: (names: string[]) => void;
};

/** The people who will pass this device round, in the order of their seats. */
export function SharerNames({ names, most, onChange, onKeyDown }: Props) {
  const [added, setAdded] = useState(false);
  const blank = names.findIndex((name) => !name.trim());
  const put = (place: number, name: string) => onChange([...names.slice(0, place), name, ...names.slice(place + 1)]);

  function addField() {
    setAdded(true);
    put(names.length, "");
  }

  return (
    <>
      {names.map((name, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a field is its seat's
        <div key={place} className="sharer-name">
          <NameField
            label={t`Player ${place + 1}`}
            autoComplete="off"
            autoFocus={added}
            enterKeyHint="next"
            value={name}
            onChange={(name) => put(place, name)}
            onKeyDown={onKeyDown}
          />
          {names.length > 2 && (
            <IconButton
              label={t`Remove player ${place + 1}`}
              onClick={() => onChange(names.filter((_, i) => i !== place))}
            >
              <X />
            </IconButton>
          )}
        </div>
      ))}
      <div className="row sharer-offers">
        {(blank >= 0 || names.length < most) && (
          <KnownNames taken={names} onPick={(name) => put(blank >= 0 ? blank : names.length, name)} />
        )}
        {names.length < most && (
          <Button onClick={addField}>
            <Plus /> {t`Another player`}
          </Button>
        )}
      </div>
    </>
  );
}
