// Package eightstest sets up Crazy Eights in tests.
package eightstest

import (
	"strings"

	"cardroom/domain/eights"
	"cardroom/domain/game"
)

// Deal rigs one round of Crazy Eights. It is written as the hands, the top
// card and the stock, as in "3C 5S | 9D / KC / JD JH".
func Deal(options, deal string) game.Setup {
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

// Defaults are the rules with no option changed.
func Defaults() eights.Rules {
	dealer, err := eights.Engine(nil).Prepare(game.Setup{})
	if err != nil {
		panic(err)
	}
	return dealer.Rules().(eights.Rules)
}
