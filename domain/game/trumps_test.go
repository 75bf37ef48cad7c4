package game_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"cardroom/domain/deck/shelf"
	"cardroom/domain/game"
	"cardroom/domain/game/gametest"
	"cardroom/domain/trumps"
	"cardroom/domain/trumps/trumpstest"
)

var topTrumps = enrol(trumps.Kind, subject{
	setups: []game.Setup{
		trumpstest.Deck(``, 23, 3, 50), trumpstest.Deck(`"winnerChooses": true`, 23, 3, 5),
		trumpstest.Deck(`"roundLimit": 20`, 40, 3, 3), trumpstest.Deck(``, 7, 3, 2),
		trumpstest.Deck(`"turnsEach": 4`, 13, 3, 3), trumpstest.WithGaps(trumpstest.Deck(``, 12, 3, 2)),
	},
	moves:   func(game.Rules) []string { return []string{"Category 1", "Category 2", "Category 3", "Category 4"} },
	account: accountForTrumps, shown: shownInTrumps,
	usual: game.Setup{Deck: shelf.BuiltInDecks()[0].Deck.JSON()},
	rated: []rivalry{{level: game.Medium, others: game.Easy, games: 500}, {level: game.Hard, others: game.Medium, games: 100}},
})

func TestEveryoneGetsToChooseWithABuiltInDeck(t *testing.T) {
	const games, seats = 600, 5
	sensible := func(sight game.Sight) string { return topTrumps.Bot.Choose(game.Medium, sight, nil) }
	for _, offered := range shelf.BuiltInDecks() {
		leftOut, lengths := 0, []int{}
		for seed := range games {
			match, choosers := gametest.Begin(t, topTrumps, game.Setup{Deck: offered.Deck.JSON()}, seats, seed), map[game.Seat]bool{}
			// A longer game counts as no worse for the median, and no better for those still waiting.
			for !match.Over() && len(match.Moves) <= 150 {
				choosers[match.Position.Turn()] = true
				match = gametest.Play(t, match, sensible(gametest.Turn(match)))
			}
			leftOut, lengths = leftOut+seats-len(choosers), append(lengths, len(match.Moves))
		}
		slices.Sort(lengths)
		assert.LessOrEqual(t, float64(leftOut)/(games*seats), 0.05, "the share of a player's games of %s without a choice", offered.ID)
		assert.LessOrEqual(t, lengths[games/2], 150, "the median game of %s", offered.ID)
	}
}

func accountForTrumps(match game.Match) (dealt, found []string) {
	open := match.Position.Open().(trumps.Open)
	for card := range match.Dealer.Rules().(trumps.Rules).Deck.Cards {
		dealt = append(dealt, fmt.Sprint(card))
	}
	return dealt, append(signs(open.Hands...), signs(open.Communal)...)
}

func shownInTrumps(course []game.Match, seat game.Seat) (shown []string) {
	for i, match := range course {
		for holder, hand := range match.Position.Open().(trumps.Open).Hands {
			if len(hand) > 0 && (i < len(course)-1 || game.Seat(holder) == seat) {
				shown = append(shown, fmt.Sprint(hand[0]))
			}
		}
	}
	return shown
}
