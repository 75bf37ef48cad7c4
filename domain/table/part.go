package table

import (
	"context"
	"time"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// A Part is what one guest has put into a table's log. So it has nothing that the game hides, and nothing of others'.
type Part struct {
	Kind     game.Kind `json:"game"`
	OpenedAt time.Time `json:"openedAt"`
	// Name is the one that the table last had for them.
	Name    string `json:"name"`
	Entropy string `json:"entropy,omitempty"`
	Deeds   []Deed `json:"log"`
}

// A Deed is one of a guest's entries.
type Deed struct {
	At     time.Time `json:"at"`
	Action Action    `json:"action"`
	Text   string    `json:"text,omitempty"`
}

// PartOf reads the store, and leaves no table in memory.
func (h *Hall) PartOf(ctx context.Context, id game.ID, who guest.ID) (*Part, error) {
	charter, log, err := h.stored(ctx, id)
	if err != nil {
		return nil, err
	}
	part := &Part{Kind: charter.Kind, OpenedAt: charter.CreatedAt, Deeds: []Deed{}}
	for _, person := range charter.Series.regulars() {
		if person.Guest == who {
			part.Name = person.Name
		}
	}
	h.retrace(*charter, log, func(i int, s *state) {
		entry, own := log[i], log[i].Named() == who
		switch entry.Action {
		case actJoin:
			if own {
				part.Name, part.Entropy = entry.Text, entry.Joiner.Entropy
			}
		case actEntropy, actMove, actMessage, actReaction, actLeave, actHint:
			if own = s != nil && s.seatOf(who) == entry.Seat; own && entry.Action == actEntropy {
				part.Entropy = entry.Text
			}
		}
		if own {
			part.Deeds = append(part.Deeds, Deed{At: entry.At, Action: entry.Action, Text: entry.Text})
		}
	})
	return part, nil
}
