package game_test

import (
	"fmt"

	"cardroom/domain/deck/shelf"
	"cardroom/domain/game"
	"cardroom/domain/trumps"
	"cardroom/domain/trumps/trumpstest"
)

var topTrumps = enrol(trumps.Kind, subject{
	setups: []game.Setup{
		trumpstest.Deck(``, 23, 3, 50), trumpstest.Deck(`"winnerChooses": true`, 23, 3, 5),
		trumpstest.Deck(`"roundLimit": 20`, 40, 3, 3), trumpstest.Deck(``, 7, 3, 2),
	},
	moves: []string{"Category 1", "Category 2", "Category 3", "Category 4"}, account: accountForTrumps, shown: shownInTrumps,
	usual: game.Setup{Deck: shelf.BuiltInDecks()[0].Deck.JSON()},
	rated: []rivalry{{level: game.Medium, others: game.Easy, games: 500}, {level: game.Hard, others: game.Medium, games: 100}},
})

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
