package trumps

import (
	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// CardsDealt begins the game.
type CardsDealt struct {
	CardCounts []int
	Leader     game.Seat
	// TopCard is the listener's, and nil for a spectator.
	TopCard *deck.Card
}

func (e CardsDealt) Message() words.Message {
	return words.Say("top-trumps.cards-dealt", "player", e.Leader)
}

// RoundPlayed is a category named and the cards compared.
type RoundPlayed struct {
	Result *Round
	// TopCard is the listener's afterwards, and nil if they have none.
	TopCard *deck.Card
}

func (e RoundPlayed) Message() words.Message {
	r := e.Result
	if r.Winner == game.NoSeat {
		return words.Say("top-trumps.round-drawn", "player", r.Chooser, "category", r.Title(), "round", r.Number, "count", r.CommunalCount)
	}
	won := r.exhibit()
	return words.Say("top-trumps.round-won", "player", r.Chooser, "category", r.Title(), "round", r.Number,
		"winner", r.Winner, "card", won.Card.Title(), "value", won.Value)
}

// PlayerOut follows a player's last card.
type PlayerOut struct{ Seat game.Seat }

func (e PlayerOut) Message() words.Message { return words.Say("top-trumps.out", "player", e.Seat) }
