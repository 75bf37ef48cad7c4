package gametest

import (
	"encoding/json"
	"strconv"
	"strings"

	"cardroom/domain/game"
)

// EightsDeal rigs one round of Crazy Eights. It is written as the hands, the top
// card and the stock, as in "3C 5S | 9D / KC / JD JH".
func EightsDeal(options, deal string) game.Setup {
	parts := strings.Split(deal, "/")
	var hands [][]string
	for hand := range strings.SplitSeq(parts[0], "|") {
		hands = append(hands, strings.Fields(hand))
	}
	return game.Setup{
		Options: []byte("{" + options + "}"),
		Deals:   game.JSON([]any{map[string]any{"hands": hands, "top": strings.TrimSpace(parts[1]), "stock": strings.Fields(parts[2])}}),
	}
}

// TrumpsDeal rigs Top Trumps, with seat 0 to choose between Speed, where higher
// wins, and Price, where lower does. The hands are written as "9,1 5,5 | 3,2",
// and their cards are called A, B, C and so on. Cards after a "/" are out of play.
func TrumpsDeal(options, deal string) game.Setup {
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

// TrumpsDeck makes a deck of seeded values from 1 to most. A small most gives
// many draws. Every third category is lower-wins.
func TrumpsDeck(options string, cards, categories, most int) game.Setup {
	random := Random(cards)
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
