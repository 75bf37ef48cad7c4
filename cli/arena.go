package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"cardroom/cli/screen"
	"cardroom/domain/arena"
	"cardroom/domain/game"
)

// Arena is the command `cardroom arena`.
type Arena struct {
	Game   game.Kind    `arg:"" help:"crazy-eights or top-trumps."`
	Levels []game.Level `arg:"" help:"A level for each seat: easy, medium or hard. Top Trumps also has the baseline largest."`
	Games  int          `default:"1000" placeholder:"N" help:"The number of games (${default})."`
	Seed   uint64       `default:"1" placeholder:"N" help:"The same seed gives the same games (${default})."`
	JSON   bool         `name:"json" help:"Print the results as JSON."`
	RuleFlags
}

// Run plays the games and prints how each level did.
func (a *Arena) Run(env *Env) error {
	p, err := SetupFlags{RuleFlags: a.RuleFlags}.plan(env, a.Game, game.Record{})
	if err != nil {
		return err
	}
	contest := arena.Contest{Engine: p.engine, Dealer: p.dealer, LineUp: a.Levels, Games: a.Games, Seed: a.Seed}
	bar := newProgressBar(os.Stderr, a.Games)
	report, err := contest.Run(env.Context, bar.show)
	bar.clear()
	switch {
	case errors.Is(err, context.Canceled):
		return errors.New("the arena was stopped before its last game")
	case err != nil:
		return err
	case a.JSON:
		return json.NewEncoder(os.Stdout).Encode(report)
	}
	s := screen.New(os.Stdin, os.Stdout)
	s.Say(screen.Strong(fmt.Sprintf("%s: %s, seed %d.", p.engine.Kind.Title().String(), game.Count(report.Games, "game"), a.Seed)))
	printReport(s, report)
	return nil
}

func printReport(s *screen.Screen, report arena.Report) {
	rows := [][]string{{"Level", "Seats", "Wins a seat", "95% interval"}}
	for _, level := range report.Standings {
		rows = append(rows, []string{
			string(level.Level), strconv.Itoa(level.Seats), percentage(level.WinRate), percentage(level.Low) + " to " + percentage(level.High),
		})
	}
	s.Columns(rows)
	for _, pair := range report.Pairs {
		name := strings.ToUpper(string(pair.Level[:1])) + string(pair.Level[1:])
		s.Sayf("%s finishes ahead of %s %s of the time (%+d Elo).", name, pair.Other, percentage(pair.Ahead), pair.Elo)
	}
}

func percentage(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }
