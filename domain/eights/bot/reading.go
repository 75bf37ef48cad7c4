package bot

import (
	"slices"

	"cardroom/domain/eights"
)

// A habit is an assumption about when an opponent draws. Each includes those before it.
type habit int

const (
	// lawful assumes nothing but the rules.
	lawful habit = iota
	// eager never draws by choice.
	eager
	habits
)

// A reading is what an opponent's draws and passes in one round say of their
// hand, if they have a certain habit.
type reading struct {
	// slots hold, for each card that came into the hand, the cards that it could be. A card
	// that is shown keeps its slot, since nobody saw which one it came from.
	slots []eights.Cards
	shown eights.Cards
	// refuted says that a card was shown which no slot could be.
	refuted bool
}

func (r *reading) add(count int, possible eights.Cards) {
	r.slots = append(r.slots, slices.Repeat([]eights.Cards{possible &^ r.shown}, count)...)
}

// exclude notes that the hand has none of the cards now.
func (r *reading) exclude(cards eights.Cards) {
	for i := range r.slots {
		r.slots[i] &^= cards &^ r.shown
	}
}

// revise says anew what the card that was drawn last could be.
func (r *reading) revise(possible eights.Cards) { r.slots[len(r.slots)-1] = possible &^ r.shown }

// showNewest takes out the card that was drawn last.
func (r *reading) showNewest() { r.slots = r.slots[:len(r.slots)-1] }

func (r *reading) held() int { return len(r.slots) - r.shown.Count() }

// settled has slots only for the cards still held. A card that was shown may have had any slot
// that allows it. The narrowest goes, and so each of the others may have what that one could be.
func (r *reading) settled() reading {
	s := reading{slots: slices.Clone(r.slots), refuted: r.refuted}
	for card := range r.shown.All() {
		narrowest := -1
		for i, slot := range s.slots {
			if slot.Has(card) && (narrowest < 0 || (slot&^r.shown).Count() < (s.slots[narrowest]&^r.shown).Count()) {
				narrowest = i
			}
		}
		if narrowest < 0 {
			s.refuted, narrowest = true, 0
		}
		taken := s.slots[narrowest]
		s.slots = slices.Delete(s.slots, narrowest, narrowest+1)
		for i, slot := range s.slots {
			if slot.Has(card) {
				s.slots[i] |= taken
			}
		}
	}
	s.exclude(r.shown)
	return s
}

// lacks holds the cards that the hand cannot have.
func (r *reading) lacks() eights.Cards {
	lacks := eights.Pack
	for _, slot := range r.settled().slots {
		lacks &^= slot
	}
	return lacks
}
