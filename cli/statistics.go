package cli

import (
	"cardroom/cli/screen"
	"cardroom/domain/ledger"
)

func printStatistics(env *Env, s *screen.Screen, results ledger.Ledger) error {
	for _, engine := range env.Engines {
		stats, err := results.Stats(env.Context, engine.Kind)
		if err != nil {
			return screen.Problem("terminal.statistics.failed", "reason", err)
		}
		s.Say("", screen.Strong(screen.Text("terminal.statistics.title", "game", engine.Kind.Title())))
		s.Columns(screen.Rows("terminal.statistics.figures", "games", stats.GamesPlayed, "computer", stats.ComputerWins,
			"human", stats.HumanWins, "draws", screen.Decimal(stats.AverageDraws, 2), "rounds", stats.MostRounds))
	}
	return nil
}
