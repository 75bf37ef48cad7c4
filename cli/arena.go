package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strconv"
	"time"

	"cardroom/cli/program"
	"cardroom/cli/screen"
	"cardroom/domain/arena"
	"cardroom/domain/game"
)

// Arena is the command `cardroom arena`. It is for those who write bots, so it speaks English.
type Arena struct {
	Game    game.Kind    `arg:"" help:"One of ${kinds}."`
	Players []game.Level `arg:"" help:"For each seat: easy, medium, hard, or your own program as \"exec:COMMAND\". Also, as a baseline, ${baselines}."`
	Games   int          `default:"1000" placeholder:"N" help:"The number of games (${default})."`
	Seed    uint64       `default:"1" placeholder:"N" help:"The same seed gives the same games (${default})."`
	JSON    bool         `name:"json" help:"Print the results as JSON."`
	Archive archive      `embed:""`
	ProgramFlags
	OptionFlags
}

// ProgramFlags are for wherever a program plays.
type ProgramFlags struct {
	MoveTime time.Duration `default:"10s" help:"How long a program may take over a move, with 10s more for its first. 0 sets no limit."`
}

func (f ProgramFlags) limits() (program.Limits, error) {
	if f.MoveTime < 0 {
		return program.Limits{}, errors.New("--move-time cannot be negative")
	}
	return program.Limits{Move: f.MoveTime, Start: 10 * time.Second}, nil
}

// Run plays the games and prints how each player did.
func (a *Arena) Run(env *Env) error {
	contest, err := a.contest(env)
	if err != nil {
		return err
	}
	show, erase := progressBar(a.Games)
	report, err := contest.Run(env.Context, show)
	erase()
	switch {
	case errors.Is(err, context.Canceled):
		return errors.New("the arena was stopped before its last game")
	case err != nil:
		return program.Explain(err, a.Archive.Save)
	case a.JSON:
		return json.NewEncoder(os.Stdout).Encode(report)
	}
	s := screen.New(os.Stdin, os.Stdout)
	s.Say(screen.Strong(fmt.Sprintf("%s: %s, seed %d.", a.Game.Title(), counted(report.Games, "game"), a.Seed)))
	printReport(s, report)
	if a.Archive.Save != "" {
		s.Say(a.Archive.outcome())
	}
	return nil
}

func (a *Arena) contest(env *Env) (c arena.Contest, err error) {
	p, err := a.plan(env, a.Game, game.Record{})
	if err != nil {
		return c, err
	}
	limits, err := a.limits()
	if err != nil {
		return c, err
	}
	for _, player := range a.Players {
		if command, isProgram := arena.CommandOf(player); isProgram {
			if err := program.Check(command); err != nil {
				return c, err
			}
		}
	}
	scribe, err := program.NewScribe(a.Game)
	if err != nil {
		return c, err
	}
	keep, err := a.Archive.open(a.Players[0], a.Games)
	return arena.Contest{Engine: p.engine, Dealer: p.dealer, LineUp: a.Players, Games: a.Games, Seed: a.Seed, Start: scribe.Starter(limits), Keep: keep}, err
}

func printReport(s *screen.Screen, report arena.Report) {
	rows := [][]string{{"Player", "Seats", "Wins a seat", "95% interval"}}
	for _, player := range report.Standings {
		rows = append(rows, []string{labelOf(player.Level), strconv.Itoa(player.Seats), percentage(player.WinRate), percentage(player.Low) + " to " + percentage(player.High)})
	}
	s.Columns(rows)
	for _, pair := range report.Pairs {
		if pair.Lead < 0 {
			pair = pair.Reversed()
		}
		player, other := capitalised(labelOf(pair.Level)), labelOf(pair.Other)
		verdict := "%s and %s differ by no more than chance could explain."
		if pair.Significant {
			verdict = "%s wins more than %s, by more than chance."
		}
		s.Say("", fmt.Sprintf(verdict, player, other),
			fmt.Sprintf("The lead is %+.1f points (95%% interval %+.1f to %+.1f, from %s).", 100*pair.Lead, 100*pair.Low, 100*pair.High, counted(report.Deals, "deal")),
			fmt.Sprintf("%s finishes ahead of %s %s of the time (%+d Elo).", player, other, percentage(pair.Ahead), pair.Elo))
	}
}

func counted(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}

// labelOf sets a command apart from the words around it.
func labelOf(player game.Level) string {
	if command, isProgram := arena.CommandOf(player); isProgram {
		return `"` + game.Printable(command) + `"`
	}
	return string(player)
}

func percentage(share float64) string {
	return screen.Text("terminal.percent", "number", screen.Decimal(100*share, 1))
}
