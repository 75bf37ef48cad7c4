import { DeckPicker } from "../decks/DeckPicker";
import type { Room } from "./room";
import type { RulesProps } from "./useRules";

/** The choice of deck, with the room's on offer, for a game that needs one. */
export function RoomDeckPicker({ room, told, value, onChange }: RulesProps & { room: Room }) {
  if (!told.needsDeck) return null;
  return (
    <DeckPicker roomId={room.id} seats={value.seats} value={value.deckId} onChange={(deckId) => onChange({ deckId })} />
  );
}
