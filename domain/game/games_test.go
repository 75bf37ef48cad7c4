package game_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"cardroom/domain/game"
	"cardroom/domain/games"
)

var (
	engines  = games.All
	subjects = map[game.Kind]subject{}
)

// A subject is what the suites that play every game need to know of one.
type subject struct {
	engine game.Engine
	// setups are played with every number of seats. The first has the deck for presets and random options.
	setups []game.Setup
	// moves holds every move that the notation can express under some rules.
	moves func(game.Rules) []string
	// account lists the cards that were dealt, and where they are now.
	account func(game.Match) (dealt, found []string)
	// shown lists the cards that a seat has had sight of since the last deal, given
	// the match at each move so far.
	shown func(course []game.Match, seat game.Seat) []string
	// rated are played at the default table, with the usual set-up. They cover every level.
	rated []rivalry
	usual game.Setup
}

// A rivalry is some games of one level against a table of a weaker one.
type rivalry struct {
	level, others game.Level
	games         int
}

// enrol is called once for each game, from a file of its own.
func enrol(kind game.Kind, s subject) game.Engine {
	s.engine, _ = engines.Find(kind)
	subjects[kind] = s
	return s.engine
}

func eachGame(t *testing.T, test func(t *testing.T, s subject)) {
	for _, engine := range engines {
		s, enrolled := subjects[engine.Kind]
		if !enrolled {
			t.Fatalf("%s is on offer, so enrol it in a test file of its own", engine.Kind)
		}
		t.Run(string(engine.Kind), func(t *testing.T) { test(t, s) })
	}
}

// eachTable runs a test for every game, set-up and number of seats, and for presets and random options at some number.
func eachTable(t *testing.T, test func(t *testing.T, s subject, setup game.Setup, seats int)) {
	eachGame(t, func(t *testing.T, s subject) {
		for i, setup := range s.setups {
			for seats := s.engine.MinSeats; seats <= s.engine.MaxSeats; seats++ {
				t.Run(fmt.Sprintf("set-up %d, %d seats", i+1, seats), func(t *testing.T) { test(t, s, setup, seats) })
			}
		}
		for _, drawn := range s.drawTables(t) {
			t.Run(fmt.Sprintf("%s, %d seats", drawn.setup.Options, drawn.seats), func(t *testing.T) { test(t, s, drawn.setup, drawn.seats) })
		}
	})
}

// dealsOf reads the deals as a record lists them.
func dealsOf[Deal any](match game.Match) (deals []Deal) {
	if err := json.Unmarshal(match.Position.Deals(), &deals); err != nil {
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
