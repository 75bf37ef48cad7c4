package bot

import (
	"slices"

	"cardroom/domain/eights"
)

// A habit is an assumption about how an opponent plays. Each includes those before it.
type habit int

const (
	// lawful assumes nothing but the rules.
	lawful habit = iota
	// eager never draws by choice.
	eager
	// careful also sheds the dearest card of a suit first, keeps a wild card until
	// it is needed, and names a suit that it holds.
	careful
	habits
)

// A reading is what an opponent's moves in one round say of their hand, if they
// have a certain habit.
type reading struct {
	// slots hold, for each card in the hand, the cards that it could be.
	slots []eights.Cards
	// refuted says that the opponent has broken the habit.
	refuted bool
}

func (r *reading) add(count int, possible eights.Cards) {
	r.slots = append(r.slots, slices.Repeat([]eights.Cards{possible}, count)...)
}

// exclude notes that the hand has none of the cards.
func (r *reading) exclude(cards eights.Cards) {
	for i := range r.slots {
		r.slots[i] &^= cards
	}
}

// ruleOut excludes cards, and refutes the habit if a slot is left with none.
func (r *reading) ruleOut(cards eights.Cards) {
	r.exclude(cards)
	r.refuted = r.refuted || slices.Contains(r.slots, 0)
}

// narrowest finds the slot with the fewest possibilities that could be one of
// the cards. Taking that one assumes the least about the others.
func (r *reading) narrowest(cards eights.Cards) int {
	found := -1
	for i, slot := range r.slots {
		if slot&cards != 0 && (found < 0 || slot.Count() < r.slots[found].Count()) {
			found = i
		}
	}
	if found < 0 {
		r.refuted = true
	}
	return max(found, 0)
}

// holdsOneOf narrows a slot to the cards.
func (r *reading) holdsOneOf(cards eights.Cards) {
	if len(r.slots) > 0 {
		r.slots[r.narrowest(cards)] &= cards
	}
}

// show takes a card out of the hand.
func (r *reading) show(card eights.Card) {
	i := r.narrowest(card.Set())
	r.slots = slices.Delete(r.slots, i, i+1)
}

// blur comes before show where nothing may be guessed. The card may have had any slot
// that allows it, and so each of those may have what the narrowest could be.
func (r *reading) blur(card eights.Card) {
	taken := r.slots[r.narrowest(card.Set())]
	for i, slot := range r.slots {
		if slot.Has(card) {
			r.slots[i] |= taken
		}
	}
}

// revise says anew what the card that was drawn last could be.
func (r *reading) revise(possible eights.Cards) { r.slots[len(r.slots)-1] = possible }

// showNewest takes out the card that was drawn last.
func (r *reading) showNewest() { r.slots = r.slots[:len(r.slots)-1] }

// lacks holds the cards that no slot could be.
func (r *reading) lacks() eights.Cards {
	lacks := eights.Pack
	for _, slot := range r.slots {
		lacks &^= slot
	}
	return lacks
}
