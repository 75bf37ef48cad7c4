package eights

import (
	"strings"

	"cardroom/domain/game"
)

// A Move plays a card, or is Draw or Pass.
type Move struct {
	Card Card
	// Suit is to be followed afterwards: the card's own, or the one that a wild card Names.
	Suit  Suit
	Names bool
	// Call announces that the player is left with one card.
	Call bool
}

const passing Card = -1

var (
	// Draw takes one card, or all that are owed.
	Draw = Move{}
	// Pass keeps a drawn card that fits.
	Pass = Move{Card: passing}
)

// Play is the move for a card that is not wild.
func Play(card Card) Move { return Move{Card: card, Suit: card.Suit()} }

// PlayWild is the move for a wild card.
func PlayWild(card Card, suit Suit) Move { return Move{Card: card, Suit: suit, Names: true} }

// Plays says whether the move plays a card.
func (m Move) Plays() bool { return m.Card > NoCard }

// String is the move's notation: 5S, 8H:D, either with a !, draw or pass.
func (m Move) String() string {
	switch m {
	case Draw:
		return "draw"
	case Pass:
		return "pass"
	}
	notation := m.Card.String()
	if m.Names {
		notation += ":" + m.Suit.String()
	}
	if m.Call {
		notation += "!"
	}
	return notation
}

// ParseMove reads a move as it may be typed.
func (h *House) ParseMove(text string) (move Move, err error) {
	text = strings.TrimSpace(text)
	switch {
	case strings.EqualFold(text, "draw"):
		return Draw, nil
	case strings.EqualFold(text, "pass") && h.MayKeep:
		return Pass, nil
	}
	play, call := strings.CutSuffix(text, "!")
	sign, letter, names := strings.Cut(play, ":")
	card, isCard := ParseCard(strings.TrimSpace(sign))
	suit, isSuit := ParseSuit(strings.TrimSpace(letter))
	switch {
	case !isCard:
		return Move{}, h.notAMove(text)
	case call && !h.LastCardCall:
		return Move{}, illegal("crazy-eights.no-calls")
	case h.IsWild(card) && !isSuit:
		return Move{}, illegal("crazy-eights.name-a-suit", "rank", h.Wild, "card", card)
	case h.IsWild(card):
		move = PlayWild(card, suit)
	case names:
		return Move{}, illegal("crazy-eights.names-no-suit", "rank", h.Wild, "card", card)
	default:
		move = Play(card)
	}
	move.Call = call
	return move, nil
}

func (h *House) notAMove(text string) error {
	plain, wild := Play(NewCard(Ten, Hearts)), PlayWild(NewCard(h.Wild, Hearts), Diamonds)
	if h.IsWild(plain.Card) {
		plain.Card = NewCard(Seven, Hearts)
	}
	return illegal("crazy-eights.not-a-move", "text", game.Quote(text), "plain", plain.String(), "rank", h.Wild, "wild", wild.String())
}

func illegal(key string, values ...any) error {
	return game.Refuse(game.IllegalMove, key, values...)
}
