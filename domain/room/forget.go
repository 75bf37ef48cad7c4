package room

import (
	"slices"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// Forget takes a guest out of a room, with the cards that they gave to the deck that it is making. If that leaves
// no organiser, the member who joined first becomes one. If it leaves nobody, the room is locked, to be deleted.
func (r *Room) Forget(who guest.ID) {
	if m := r.find(func(m Member) bool { return m.Guest == who }); m != nil && r.SharedDeck != nil {
		r.SharedDeck.Offers = slices.DeleteFunc(r.SharedDeck.Offers, func(o Offer) bool { return o.Maker == m.ID })
		if len(r.SharedDeck.Approved()) < deck.MinCards {
			r.unlist(string(r.SharedDeck.ID))
		}
	}
	r.People = slices.DeleteFunc(r.People, func(m Member) bool { return m.Guest == who })
	r.disown(who)
	if r.Tournament != nil {
		for _, round := range r.Tournament.Drawn {
			for i := range round.Tables {
				round.Tables[i].vacate(who)
			}
		}
	}
	switch heir := r.find(Member.In); {
	case heir == nil:
		r.Locked = true
	case r.checkOrganised() != nil:
		heir.Organiser = true
	}
}

func (p *Pairing) vacate(who guest.ID) {
	if i := slices.IndexFunc(p.People, func(g guest.Guest) bool { return g.ID == who }); i >= 0 {
		p.People, p.Vacated = slices.Delete(p.People, i, i+1), p.Vacated+1
	}
}

func (r *Room) unlist(id string) {
	r.Decks = slices.DeleteFunc(r.Decks, func(listed string) bool { return listed == id })
}

// ForgetDeck takes a deck off the room's list, and ends the making of it.
func (r *Room) ForgetDeck(id string) {
	r.unlist(id)
	if r.SharedDeck != nil && r.SharedDeck.ID == game.ID(id) {
		r.SharedDeck = nil
	}
}

// ForgetTable takes back what was scored at a table of an earlier round.
func (r *Room) ForgetTable(id game.ID) {
	if r.Tournament == nil {
		return
	}
	for i, round := range r.Tournament.Drawn {
		r.Tournament.Drawn[i].Scores = slices.DeleteFunc(round.Scores, func(s Score) bool { return s.GameID == id })
	}
}
