package eights

import (
	"strings"

	"cardroom/domain/game"
)

// A Move plays a card, or is Draw.
type Move struct {
	Card Card
	// Suit is to be followed afterwards: the card's own, or the one an eight names.
	Suit Suit
}

// Draw takes one card, or all that are owed.
var Draw = Move{}

// Play is the move for a card that names no other suit than its own.
func Play(card Card) Move { return Move{Card: card, Suit: card.Suit()} }

// String is the move's notation: 5S, 8H:D or draw.
func (m Move) String() string {
	switch {
	case m == Draw:
		return "draw"
	case m.Card.Rank() == Eight:
		return m.Card.String() + ":" + m.Suit.String()
	}
	return m.Card.String()
}

// ParseMove reads a move as it may be typed.
func ParseMove(text string) (Move, error) {
	text = strings.TrimSpace(text)
	if strings.EqualFold(text, "draw") {
		return Draw, nil
	}
	sign, letter, names := strings.Cut(text, ":")
	card, ok := ParseCard(strings.TrimSpace(sign))
	switch {
	case !ok:
		return Move{}, illegal("%s is not a move: play a card such as 10H, an eight with a suit such as 8H:D, or draw", game.Quote(text))
	case card.Rank() != Eight && names:
		return Move{}, illegal("only an eight names a suit, and the %s is not one", card)
	case card.Rank() != Eight:
		return Play(card), nil
	}
	suit, ok := ParseSuit(strings.TrimSpace(letter))
	if !ok {
		return Move{}, illegal("an eight names the suit to follow, one of S, H, D and C, as in %s:D", card)
	}
	return Move{Card: card, Suit: suit}, nil
}

func illegal(format string, args ...any) error { return game.Refuse(game.IllegalMove, format, args...) }
