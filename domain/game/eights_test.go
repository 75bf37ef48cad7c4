package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/eights"
	"cardroom/domain/game"
	"cardroom/domain/game/gametest"
)

var crazyEights = enrol(eights.Kind, subject{
	setups: []game.Setup{{}, {Options: []byte(`{"stackTwos": true}`)}, {Options: []byte(`{"targetScore": 1}`)}, {Options: []byte(`{"targetScore": 130}`)}},
	moves:  eightsMoves, account: accountForEights, shown: shownInEights,
	// Hard's smaller lead over medium takes minutes to show: see docs/bots.md.
	rated: []rivalry{{level: game.Medium, others: game.Easy, games: 1000}, {level: game.Hard, others: game.Easy, games: 56}},
})

func eightsMoves(of game.Rules) []string {
	rules, plays := of.(eights.Rules), []string{}
	for _, suit := range "SHDC" {
		for rank := range strings.FieldsSeq("1 2 3 4 5 6 7 8 9 10 J Q K") {
			if rank != string(rules.WildRank) {
				plays = append(plays, rank+string(suit))
			}
		}
		for _, named := range "SHDC" {
			plays = append(plays, fmt.Sprintf("%s%c:%c", string(rules.WildRank), suit, named))
		}
	}
	if rules.LastCardCall {
		for _, play := range plays {
			plays = append(plays, play+"!")
		}
	}
	return append(plays, "draw")
}

func accountForEights(match game.Match) (dealt, found []string) {
	open, deals := match.Position.Open().(eights.Open), dealsOf[deal](match)
	last := deals[len(deals)-1]
	stock := append([][]any{last.Stock}, last.Refills...)[len(last.Refills)]
	pack, discards := match.Dealer.Rules().(eights.Rules).House().Pack, match.Position.Board().(eights.Board).Discards
	return signs(pack.List()), slices.Concat(signs(open.Hands...), signs(discards.List()), signs(stock[len(stock)-open.Stock:]))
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

// Everyone has seen a refill's cards, so what must stay hidden is their order.
func TestTheOrderOfARefillChangesNeitherASeatsSightNorItsBots(t *testing.T) {
	compared, random := 0, gametest.Random(1)
	for _, preset := range crazyEights.Presets[1:] {
		begun := gametest.Begin(t, crazyEights, game.Setup{Options: []byte(preset.Options)}, 4, 1)
		for match := range gametest.Course(t, begun, gametest.AnyMove(1)) {
			board := match.Position.Board().(eights.Board)
			if match.Over() || board.Refills == 0 || random.IntN(25) > 0 {
				continue
			}
			seat, deals := match.Position.Turn(), dealsOf[map[string]any](match)
			known := board.Discards | match.Position.Hand(seat).(eights.Hand).Held
			refill := deals[len(deals)-1]["refills"].([]any)[board.Refills-1]
			if twin, ok := permute(match, deals, cardsIn(refill), signs(known.List()), random); ok {
				checkSameSight(t, match, twin, seat)
				compared++
			}
		}
	}
	require.Greater(t, compared, 10)
}

// Short hands of low cards make the most rounds, and drawing until a card fits the longest.
func TestTheLongestGamesHaveRecordsThatCanBeRead(t *testing.T) {
	for _, options := range []string{
		`{"targetScore":10000,"handSize":3,"drawLimit":1,"debtRank":"","reshuffle":true}`,
		`{"targetScore":10000,"handSize":8,"drawLimit":0,"stackTwos":true,"reshuffle":true,"lastCardCall":true}`,
	} {
		begun := gametest.Begin(t, crazyEights, game.Setup{Options: []byte(options)}, 2, 1)
		match := gametest.Finish(t, begun, gametest.Level(crazyEights.Bot, game.Medium, 1))
		file := game.JSON(match.Record(gametest.Names[:2]))
		t.Logf("%d rounds, %d moves, %d bytes", match.Position.Outcome().Rounds, len(match.Moves), len(file))
		require.Less(t, len(file), game.MaxRecordBytes/4)
		_, err := game.ReadRecord(file)
		require.NoError(t, err)
	}
}
