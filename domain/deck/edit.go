package deck

import "slices"

// Edited returns a copy of a deck in which each card's text and picture are as edit leaves them.
func (d *Deck) Edited(edit func(*Card)) (*Deck, error) {
	cards := slices.Clone(d.Cards)
	for i := range cards {
		edit(&cards[i])
	}
	return New(d.Name, slices.Clone(d.Categories), cards)
}
