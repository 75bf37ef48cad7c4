package deck

import (
	"slices"

	"cardroom/domain/picture"
)

// Edited returns a copy of a deck in which each card's text and picture are as edit leaves them.
func (d *Deck) Edited(edit func(*Card)) (*Deck, error) {
	cards := slices.Clone(d.Cards)
	for i := range cards {
		edit(&cards[i])
	}
	return New(d.Name, slices.Clone(d.Categories), cards)
}

// Pictures lists those of the cards.
func (d *Deck) Pictures() (ids []picture.ID) {
	for _, card := range d.Cards {
		if card.Picture != "" {
			ids = append(ids, card.Picture)
		}
	}
	return ids
}
