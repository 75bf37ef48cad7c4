// Package eights is Crazy Eights, as docs/rules.md tells it.
package eights

import (
	"iter"
	"math/bits"
	"slices"
	"strings"

	"cardroom/domain/game"
	"cardroom/domain/words"
)

// A Suit is one of four.
type Suit uint8

// The suits, in the order of a new pack.
const (
	Spades Suit = iota
	Hearts
	Diamonds
	Clubs
)

// Suits lists the suits.
var Suits = [...]Suit{Spades, Hearts, Diamonds, Clubs}

const suitLetters = "SHDC"

// String is the suit's letter.
func (s Suit) String() string { return suitLetters[s : s+1] }

// Message names the suit, as in "spades".
func (s Suit) Message() words.Message { return words.Message{Key: "crazy-eights.suit." + s.String()} }

// One names a card of the suit, as in "a spade".
func (s Suit) One() words.Message {
	return words.Message{Key: s.Message().Key, Values: []any{"count", 1}}
}

func (s Suit) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// ParseSuit reads a suit's letter, in either case.
func ParseSuit(letter string) (Suit, bool) {
	i := strings.Index(suitLetters, strings.ToUpper(letter))
	return Suit(i), i >= 0 && len(letter) == 1
}

// A Rank goes from 1, the ace, to 13, the king.
type Rank uint8

// The ranks that the rules single out. No card has NoRank.
const (
	NoRank Rank = 0
	Ace    Rank = 1
	Seven  Rank = 7
	Ten    Rank = 10
)

var rankSigns = [...]string{"", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"}

func (r Rank) say(form string) words.Message {
	return words.Message{Key: "crazy-eights.rank." + rankSigns[r], Values: []any{"count", form}}
}

// Message names a card of the rank, as in "an ace".
func (r Rank) Message() words.Message { return r.say("a") }

// Name is the rank's bare name, as in "ace".
func (r Rank) Name() words.Message { return r.say("bare") }

// A RankSign is a rank as the notation writes it, or "" for none.
type RankSign string

// Rank is the rank that the sign stands for.
func (s RankSign) Rank() Rank { return Rank(max(0, slices.Index(rankSigns[:], string(s)))) }

// Message names all cards of the rank at the head of a sentence, as in "Aces".
func (s RankSign) Message() words.Message {
	if s == "" {
		return words.Say("crazy-eights.no-rank")
	}
	return s.Rank().say("all")
}

// A Card is its bit in a set of Cards: each suit has sixteen. It is signed
// because encoding/json would take any base64 text for a list of unsigned bytes.
type Card int8

// NoCard is the zero Card.
const NoCard Card = 0

// NewCard names a card.
func NewCard(rank Rank, suit Suit) Card { return Card(suit)<<4 | Card(rank) }

// Rank is the card's rank.
func (c Card) Rank() Rank { return Rank(c & 15) }

// Suit is the card's own suit.
func (c Card) Suit() Suit { return Suit(c >> 4 & 3) }

// Set holds this card alone.
func (c Card) Set() Cards { return 1 << (c & 63) }

var cardSigns = func() (signs [64]string) {
	for card := range Pack.All() {
		signs[card] = rankSigns[card.Rank()] + card.Suit().String()
	}
	return signs
}()

// String is the card's notation, such as 10H.
func (c Card) String() string { return cardSigns[c] }

// ParseCard reads a card as it may be typed: in any case, with A or T too.
func ParseCard(text string) (Card, bool) {
	if text == "" {
		return NoCard, false
	}
	sign := strings.ToUpper(text[:len(text)-1])
	switch sign {
	case "A":
		sign = "1"
	case "T":
		sign = "10"
	}
	rank := slices.Index(rankSigns[:], sign)
	suit, ok := ParseSuit(text[len(text)-1:])
	if !ok || rank < 1 {
		return NoCard, false
	}
	return NewCard(Rank(rank), suit), true
}

func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

func (c *Card) UnmarshalText(text []byte) error {
	card, ok := ParseCard(strings.TrimSpace(string(text)))
	if !ok {
		return game.Refuse(game.BadInput, "crazy-eights.not-a-card", "text", game.Quote(string(text)))
	}
	*c = card
	return nil
}

// Cards are a set of cards.
type Cards uint64

const (
	oneSuit Cards = 0x3ffe
	oneRank Cards = 0x0001_0001_0001_0001

	// Pack holds all 52 cards.
	Pack = oneSuit * oneRank
	// ShortPack holds 32: seven to king, and the ace.
	ShortPack = (oneSuit>>Seven<<Seven | 1<<Ace) * oneRank
)

// Cards holds the thirteen cards of the suit.
func (s Suit) Cards() Cards { return oneSuit << (s & 3 * 16) }

// Cards holds the four cards of the rank.
func (r Rank) Cards() Cards { return oneRank << (r & 15) }

// SetOf gathers cards.
func SetOf(cards ...Card) (set Cards) {
	for _, card := range cards {
		set |= card.Set()
	}
	return set
}

// Has says whether the set holds a card.
func (s Cards) Has(card Card) bool { return s&card.Set() != 0 }

// Count is the number of cards.
func (s Cards) Count() int { return bits.OnesCount64(uint64(s)) }

// First is the lowest card of a set that is not empty, by suit and then rank.
func (s Cards) First() Card { return Card(bits.TrailingZeros64(uint64(s))) }

// All yields the cards by suit and then rank.
func (s Cards) All() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// List returns the cards by suit and then rank.
func (s Cards) List() []Card { return slices.AppendSeq(make([]Card, 0, s.Count()), s.All()) }

// CardNotation makes a card a words.Card.
func (c Card) CardNotation() string { return c.String() }
