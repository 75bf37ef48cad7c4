package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"cardroom/cli/screen"
	"cardroom/domain/arena"
	"cardroom/domain/game"
)

// Arena is the command `cardroom arena`.
type Arena struct {
	Game   game.Kind    `arg:"" help:"One of ${kinds}."`
	Levels []game.Level `arg:"" help:"A level for each seat: easy, medium or hard. Also, as a baseline, ${baselines}."`
	Games  int          `default:"1000" placeholder:"N" help:"The number of games (${default})."`
	Seed   uint64       `default:"1" placeholder:"N" help:"The same seed gives the same games (${default})."`
	JSON   bool         `name:"json" help:"Print the results as JSON."`
	OptionFlags
}

// Run plays the games and prints how each level did.
func (a *Arena) Run(env *Env) error {
	p, err := a.plan(env, a.Game, game.Record{})
	if err != nil {
		return err
	}
	contest := arena.Contest{Engine: p.engine, Dealer: p.dealer, LineUp: a.Levels, Games: a.Games, Seed: a.Seed}
	show, erase := progressBar(a.Games)
	report, err := contest.Run(env.Context, show)
	erase()
	switch {
	case errors.Is(err, context.Canceled):
		return screen.Problem("terminal.arena.stopped")
	case err != nil:
		return err
	case a.JSON:
		return json.NewEncoder(os.Stdout).Encode(report)
	}
	s := screen.New(os.Stdin, os.Stdout)
	s.Say(screen.Strong(screen.Text("terminal.arena.title", "game", a.Game.Title(), "count", report.Games, "seed", a.Seed)))
	rows := screen.Rows("terminal.arena.header")
	for _, level := range report.Standings {
		rows = append(rows, screen.Cells("terminal.arena.level",
			"level", level.Level, "seats", level.Seats, "wins", percentage(level.WinRate), "low", percentage(level.Low), "high", percentage(level.High)))
	}
	s.Columns(rows)
	for _, pair := range report.Pairs {
		s.Tell("terminal.arena.ahead", "level", capitalised(string(pair.Level)), "other", pair.Other, "share", percentage(pair.Ahead), "elo", fmt.Sprintf("%+d", pair.Elo))
	}
	return nil
}

func percentage(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }
