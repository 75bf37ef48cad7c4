package game_test

import (
	"fmt"
	"slices"
	"strings"

	"cardroom/domain/eights"
	"cardroom/domain/game"
)

var crazyEights = enrol(eights.Kind, subject{
	setups: []game.Setup{{}, {Options: []byte(`{"stackTwos": true}`)}, {Options: []byte(`{"targetScore": 1}`)}, {Options: []byte(`{"targetScore": 130}`)}},
	moves:  eightsMoves(), account: accountForEights, shown: shownInEights,
	// Hard's smaller lead over medium takes minutes to show: see docs/bots.md.
	rated: []rivalry{{level: game.Medium, others: game.Easy, games: 1000}, {level: game.Hard, others: game.Easy, games: 56}},
})

func eightsMoves() []string {
	moves := []string{"draw"}
	for _, suit := range "SHDC" {
		for rank := range strings.FieldsSeq("1 2 3 4 5 6 7 9 10 J Q K") {
			moves = append(moves, rank+string(suit))
		}
		for _, named := range "SHDC" {
			moves = append(moves, fmt.Sprintf("8%c:%c", suit, named))
		}
	}
	return moves
}

func accountForEights(match game.Match) (dealt, found []string) {
	open, deals := match.Position.Open().(eights.Open), dealsOf[struct{ Stock []any }](match)
	stock := deals[len(deals)-1].Stock
	discards := match.Position.Board().(eights.Board).Discards.List()
	return signs(eights.Pack.List()), slices.Concat(signs(open.Hands...), signs(discards), signs(stock[len(stock)-open.Stock:]))
}

func shownInEights(course []game.Match, seat game.Seat) (shown []string) {
	round := course[len(course)-1].Position.Open().(eights.Open).Round
	for _, match := range course {
		if open := match.Position.Open().(eights.Open); open.Round == round {
			shown = append(shown, open.Top.String())
			if seat != game.NoSeat {
				shown = append(shown, signs(open.Hands[seat])...)
			}
		}
	}
	return shown
}
