package trumps

import (
	"fmt"
	"slices"

	"cardroom/domain/game"
)

// CardsDealt begins the game.
type CardsDealt struct {
	CardCounts []int
	Leader     game.Seat
}

// Sentence implements game.Event.
func (e CardsDealt) Sentence(v game.Voice) string {
	return "The cards are dealt, for " + v.Name(e.Leader) + " to choose first."
}

// RoundPlayed is a category named and the cards compared.
type RoundPlayed struct{ Result *Round }

// Sentence implements game.Event.
func (e RoundPlayed) Sentence(v game.Voice) string {
	r := e.Result
	chose := fmt.Sprintf("%s %s in round %d", v.Does(r.Chooser, "chooses", "choose"), r.Category, r.Number)
	if r.Winner == game.NoSeat {
		return fmt.Sprintf("%s, which is a draw: the communal pile has %d cards.", chose, r.CommunalCount)
	}
	card := r.Shown[slices.IndexFunc(r.Shown, func(s Shown) bool { return s.Seat == r.Winner })].Card
	return fmt.Sprintf("%s, which goes to %s with %s (%s).", chose, v.Name(r.Winner), card.Name, r.Winning)
}

// PlayerOut follows a player's last card.
type PlayerOut struct{ Seat game.Seat }

// Sentence implements game.Event.
func (e PlayerOut) Sentence(v game.Voice) string {
	return v.Does(e.Seat, "has no cards left and is", "have no cards left and are") + " out."
}
