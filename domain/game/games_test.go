package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cardroom/domain/eights"
	"cardroom/domain/game"
	"cardroom/domain/game/gametest"
	"cardroom/domain/games"
	"cardroom/domain/trumps"
	"cardroom/domain/words"
)

var (
	engines        = games.All
	crazyEights, _ = engines.Find(eights.Kind)
	topTrumps, _   = engines.Find(trumps.Kind)
)

// A subject is what the suites that play every game need to know of one.
type subject struct {
	engine game.Engine
	// setups cover every option.
	setups []game.Setup
	// moves holds every move that the notation can express.
	moves []string
	// account lists the cards that were dealt, and where they are now.
	account func(game.Match) (dealt, found []string)
	// shown lists the cards that a seat has had sight of since the last deal, given
	// the match at each move so far.
	shown func(course []game.Match, seat game.Seat) []string
}

var subjects = []subject{
	{
		engine: crazyEights,
		setups: []game.Setup{{}, {Options: []byte(`{"stackTwos": true}`)}, {Options: []byte(`{"targetScore": 1}`)}, {Options: []byte(`{"targetScore": 130}`)}},
		moves:  eightsMoves(), account: accountForEights, shown: shownInEights,
	},
	{
		engine: topTrumps,
		setups: []game.Setup{
			gametest.TrumpsDeck(``, 23, 3, 50), gametest.TrumpsDeck(`"winnerChooses": true`, 23, 3, 5),
			gametest.TrumpsDeck(`"roundLimit": 20`, 40, 3, 3), gametest.TrumpsDeck(``, 7, 3, 2),
		},
		moves: []string{"Category 1", "Category 2", "Category 3", "Category 4"}, account: accountForTrumps, shown: shownInTrumps,
	},
}

// eachTable runs a test for every game, set-up and number of seats.
func eachTable(t *testing.T, test func(t *testing.T, s subject, setup game.Setup, seats int)) {
	for _, engine := range engines {
		known := slices.IndexFunc(subjects, func(s subject) bool { return s.engine.Kind == engine.Kind })
		if known < 0 {
			t.Fatalf("%s is on offer, so add it to subjects", engine.Kind)
		}
		s := subjects[known]
		for i, setup := range s.setups {
			for seats := s.engine.MinSeats; seats <= s.engine.MaxSeats; seats++ {
				t.Run(fmt.Sprintf("%s, set-up %d, %d seats", s.engine.Kind, i+1, seats), func(t *testing.T) { test(t, s, setup, seats) })
			}
		}
	}
}

// A deal is either game's, as a record lists it.
type deal struct {
	Hands  [][]any `json:"hands"`
	Top    any     `json:"top,omitempty"`
	Stock  []any   `json:"stock,omitempty"`
	Leader int     `json:"leader"`
}

func dealsOf(match game.Match) (deals []deal) {
	if err := game.ReadPart(words.Say("record.deals"), match.Position.Deals(), &deals); err != nil {
		panic(err)
	}
	return deals
}

func signs[Card any](lists ...[]Card) (all []string) {
	for _, card := range slices.Concat(lists...) {
		all = append(all, fmt.Sprint(card))
	}
	return all
}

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
	open, deals := match.Position.Open().(eights.Open), dealsOf(match)
	stock := deals[len(deals)-1].Stock
	discards := match.Position.Board().(eights.Board).Discards.List()
	return signs(eights.Pack.List()), slices.Concat(signs(open.Hands...), signs(discards), signs(stock[len(stock)-open.Stock:]))
}

func accountForTrumps(match game.Match) (dealt, found []string) {
	open := match.Position.Open().(trumps.Open)
	for card := range match.Dealer.Rules().(trumps.Rules).Deck.Cards {
		dealt = append(dealt, fmt.Sprint(card))
	}
	return dealt, append(signs(open.Hands...), signs(open.Communal)...)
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
