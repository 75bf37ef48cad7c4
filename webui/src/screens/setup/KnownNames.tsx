import { namesHere } from "../../kit/setup/people";
import { Button } from "../../kit/ui/Button";

/** On a school's computer, the rest are found by typing their names. */
const mostShown = 8;

/** The players that this device has had, to pick in place of typing. */
export function KnownNames({ taken, onPick }: { taken: string[]; onPick: (name: string) => void }) {
  return namesHere(taken)
    .slice(0, mostShown)
    .map((name) => (
      <Button key={name} onClick={() => onPick(name)}>
        <span>
          <Trans>Add {name}</Trans>
        </span>
      </Button>
    ));
}
