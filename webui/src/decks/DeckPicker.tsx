import { Button } from "../ui/Button";

type Props = { value: string | null; onChange: (deckId: string | null) => void };

/** Chooses the deck of a new game; null is the server's default. */
export function DeckPicker({ value, onChange }: Props) {
  return value && <Button onClick={() => onChange(null)}>Use the default deck</Button>;
}
