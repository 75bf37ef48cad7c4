package room

import (
	"cardroom/domain/deck"
	"cardroom/domain/guest"
)

// A Part is what a room has about one guest, and nothing that is its other members' alone.
type Part struct {
	// Room is its name, for someone who is still in it.
	Room      string      `json:"room,omitempty"`
	Name      string      `json:"name"`
	Plays     bool        `json:"plays"`
	Organiser bool        `json:"organiser"`
	Muted     bool        `json:"muted"`
	Removed   bool        `json:"removed"`
	Cards     []deck.Card `json:"cards,omitempty"`
}

// PartOf is nil for a guest whom the room has forgotten.
func (r *Room) PartOf(who guest.ID) *Part {
	m := r.find(func(m Member) bool { return m.Guest == who })
	if m == nil {
		return nil
	}
	part := &Part{Name: m.Name, Plays: m.Plays, Organiser: m.Organiser, Muted: m.Muted, Removed: m.Removed}
	if m.In() {
		part.Room = r.Name
	}
	if r.SharedDeck != nil {
		for _, offer := range r.SharedDeck.Offers {
			if offer.Maker == m.ID {
				part.Cards = append(part.Cards, offer.Card)
			}
		}
	}
	return part
}
