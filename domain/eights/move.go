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
		return Move{}, illegal("crazy-eights.not-a-move", "text", game.Quote(text))
	case card.Rank() != Eight && names:
		return Move{}, illegal("crazy-eights.names-no-suit", "card", card)
	case card.Rank() != Eight:
		return Play(card), nil
	}
	suit, ok := ParseSuit(strings.TrimSpace(letter))
	if !ok {
		return Move{}, illegal("crazy-eights.name-a-suit", "card", card)
	}
	return Move{Card: card, Suit: suit}, nil
}

func illegal(key string, values ...any) error {
	return game.Refuse(game.IllegalMove, key, values...)
}
