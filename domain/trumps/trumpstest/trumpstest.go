// Package trumpstest sets up Top Trumps in tests.
package trumpstest

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"

	"cardroom/domain/game"
	"cardroom/domain/game/gametest"
)

// Deal rigs Top Trumps, with seat 0 to choose between Speed, where higher
// wins, and Price, where lower does. The hands are written as "9,1 5,5 | 3,2",
// and their cards are called A, B, C and so on. Cards after a "/" are out of play.
func Deal(options, deal string) game.Setup {
	dealt, spare, _ := strings.Cut(deal, "/")
	var cards []any
	add := func(written string) (indexes []int) {
		for values := range strings.FieldsSeq(written) {
			indexes = append(indexes, len(cards))
			cards = append(cards, map[string]any{"name": string(rune('A' + len(cards))), "values": json.RawMessage("[" + values + "]")})
		}
		return indexes
	}
	var hands [][]int
	for hand := range strings.SplitSeq(dealt, "|") {
		hands = append(hands, add(hand))
	}
	add(spare)
	categories := []any{map[string]any{"name": "Speed"}, map[string]any{"name": "Price", "lowerWins": true, "prefix": "$"}}
	return game.Setup{
		Options: []byte("{" + options + "}"),
		Deck:    game.JSON(map[string]any{"categories": categories, "cards": cards}),
		Deals:   game.JSON([]any{map[string]any{"hands": hands, "leader": 0}}),
	}
}

// Deck makes a deck of seeded values from 1 to most. A small most gives
// many draws. Every third category is lower-wins.
func Deck(options string, cards, categories, most int) game.Setup {
	random := gametest.Random(cards)
	var deck struct {
		Categories []any `json:"categories"`
		Cards      []any `json:"cards"`
	}
	for i := range categories {
		deck.Categories = append(deck.Categories, map[string]any{"name": "Category " + strconv.Itoa(i+1), "lowerWins": i%3 == 2})
	}
	for i := range cards {
		values := make([]int, categories)
		for j := range values {
			values[j] = 1 + random.IntN(most)
		}
		deck.Cards = append(deck.Cards, map[string]any{"name": "Card " + strconv.Itoa(i+1), "values": values})
	}
	return game.Setup{Options: []byte("{" + options + "}"), Deck: game.JSON(deck)}
}

var valueOfOne = regexp.MustCompile(`([\[,])1\b`)

// WithGaps takes every value of 1 out of a Deck.
func WithGaps(setup game.Setup) game.Setup {
	setup.Deck = valueOfOne.ReplaceAll(setup.Deck, []byte("${1}null"))
	return setup
}
