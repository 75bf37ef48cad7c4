// Package local plays one person against bots, in memory.
package local

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/game"
)

// Person is the seat of the one person.
const Person game.Seat = 0

// ErrInputEnded is returned at the end of input, or on Ctrl-C.
var ErrInputEnded = errors.New("the input ended")

// A Game is played once.
type Game struct {
	Screen *screen.Screen
	Match  game.Match
	Names  []string
	Level  game.Level
	// BotDelay is skipped when nobody is watching, or the person is out.
	BotDelay time.Duration
	// Trace, if set, is shown the match, hidden cards and all, at the deal and after each move.
	Trace func(game.Match) error

	view   view.View
	random *rand.Rand
}

// Play plays Match to its end, or else returns view.ErrQuit, ErrInputEnded or
// the trace's error.
func (g *Game) Play(ctx context.Context) (err error) {
	if g.view, err = view.New(g.Match.Engine.Kind, g.Screen); err != nil {
		return err
	}
	g.Screen.Say(g.view.Describe(g.Match.Dealer.Rules()))
	g.random = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	for told := 0; ; {
		if g.Trace != nil {
			if err := g.Trace(g.Match); err != nil {
				return err
			}
		}
		table := view.TableOf(g.Match, g.Names, Person)
		for _, fact := range g.Match.Facts[told:] {
			view.Tell(g.view, table, view.EventOf(fact.SeenBy(Person), table.Voice()))
		}
		told = len(g.Match.Facts)
		if table.Over() {
			view.End(g.Screen, g.view, table)
			return nil
		}
		g.view.Turn(table)
		if table.MyTurn() {
			err = g.personMoves(ctx, table)
		} else {
			err = g.botMoves(ctx, table)
		}
		if err != nil {
			return err
		}
	}
}

func (g *Game) botMoves(ctx context.Context, table view.Table) (err error) {
	if g.Screen.Watched && !table.Standings[Person].Out {
		select {
		case <-time.After(time.Duration(float64(g.BotDelay) * g.Match.Engine.Pace)):
		case <-ctx.Done():
		}
	}
	if ctx.Err() != nil {
		return ErrInputEnded
	}
	g.Match, err = g.Match.Play(g.Match.Engine.Bot.Choose(g.Level, g.Match.Sight(table.Turn), g.random))
	return err
}

func (g *Game) personMoves(ctx context.Context, table view.Table) error {
	for len(g.Match.Moves) == table.Version {
		g.Screen.Ask(g.view.Question(table))
		line, ok := g.Screen.Read(ctx)
		if !ok {
			return ErrInputEnded
		}
		if err := g.hear(table, line); errors.Is(err, view.ErrQuit) {
			return err
		} else if err != nil {
			g.Screen.Complain(err)
		}
	}
	return nil
}

func (g *Game) hear(table view.Table, line string) error {
	if command, argument, ok := g.commands(table).Find(line); ok && !g.view.Claims(table, line) {
		return command.Run(argument)
	}
	move, err := g.view.Read(table, line)
	if err == nil && move != "" {
		g.Match, err = g.Match.Play(move)
	}
	return err
}

func (g *Game) commands(table view.Table) view.Commands {
	return view.Commands{
		{Name: "hint", Help: "suggest a move, from what you can see", Run: func(string) error {
			advice := g.Match.Engine.Bot.Advise(g.Match.Sight(Person), g.random)
			view.Advise(g.Screen, advice.Move, advice.Reason.String())
			return nil
		}},
		{Name: "table", Help: "show the table again", Run: func(string) error {
			g.view.Show(table)
			return nil
		}},
		{Name: "help", Help: "show this list", Run: func(string) error {
			g.Screen.Columns(append(g.view.Help(), g.commands(table).Help()...))
			return nil
		}},
		{Name: "quit", Help: "give the game up and go back to the menu", Run: func(string) error { return view.ErrQuit }},
	}
}
