package game_test

import (
	"flag"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
	"cardroom/domain/game/gametest"
)

var randomTables = flag.Int("tables", 12, "how many sets of random options each game is played with")

type table struct {
	setup game.Setup
	seats int
}

// drawTables gives every preset, and then random options, a number of seats that the engine accepts.
func (s subject) drawTables(t *testing.T) (tables []table) {
	e, random := s.engine, gametest.Random(1)
	offer := func(options []byte) bool {
		drawn := table{game.Setup{Options: options, Deck: s.setups[0].Deck}, e.MinSeats + random.IntN(e.MaxSeats-e.MinSeats+1)}
		dealer, err := e.Prepare(drawn.setup)
		if err == nil {
			_, err = game.Begin(e, dealer, drawn.seats, game.Shuffle{})
		}
		if err != nil {
			require.Equal(t, game.BadInput, game.CodeOf(err), "%s", options)
			return false
		}
		tables = append(tables, drawn)
		return true
	}
	for _, preset := range e.Presets[1:] {
		for tries := 0; !offer([]byte(preset.Options)); tries++ {
			require.Less(t, tries, 100, "%s cannot be played", preset.Key)
		}
	}
	changed := map[string]bool{}
	for wanted := len(tables) + *randomTables; len(tables) < wanted; {
		if options := drawOptions(e.Options, random); offer(game.JSON(options)) {
			for name := range options {
				changed[name] = true
			}
		}
	}
	require.Len(t, changed, len(e.Options), "every option is drawn")
	return tables
}

// drawOptions changes the main options and about half of the others, by their declarations alone.
func drawOptions(options game.Options, random *rand.Rand) map[string]any {
	// A game's length may be set far beyond what a test has time for.
	const largest = 40
	drawn := map[string]any{}
	for _, option := range options {
		var value any
		switch option.Type() {
		case reflect.Bool:
			value = !option.Default.(bool)
		case reflect.Int:
			value = option.Min + random.IntN(min(option.Max, largest)-option.Min+1)
		default:
			value = option.Choices[random.IntN(len(option.Choices))]
		}
		if value != option.Default && (option.Main || random.IntN(2) == 0) {
			drawn[option.Name] = value
		}
	}
	return drawn
}
