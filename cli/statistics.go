package cli

import (
	"fmt"
	"strconv"

	"cardroom/cli/screen"
	"cardroom/domain/ledger"
)

func printStatistics(env *Env, s *screen.Screen, results ledger.Ledger) error {
	for _, engine := range env.Engines {
		stats, err := results.Stats(env.Context, engine.Kind)
		if err != nil {
			return fmt.Errorf("cannot read the statistics: %w", err)
		}
		s.Say("", screen.Strong(engine.Kind.Title().String()+" statistics"))
		s.Columns([][]string{
			{"Games played", strconv.Itoa(stats.GamesPlayed)},
			{"Computer wins", strconv.Itoa(stats.ComputerWins)},
			{"Human wins", strconv.Itoa(stats.HumanWins)},
			{"Average draws", strconv.FormatFloat(stats.AverageDraws, 'f', 2, 64)},
			{"Most rounds", strconv.Itoa(stats.MostRounds)},
		})
	}
	return nil
}
