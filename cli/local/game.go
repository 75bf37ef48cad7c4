// Package local plays one person against bots, in memory.
package local

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/game"
)

// Person is the seat of the one person.
const Person game.Seat = 0

// ErrInputEnded is returned at the end of input, or on Ctrl-C.
var ErrInputEnded = errors.New("the input ended")

var commands = []view.Command{"hint", "table", "rules", "help", view.Quit}

// A Trace is shown a match, hidden cards and all, at the deal and after each move.
type Trace func(names []string, match game.Match) error

// A Game is played once.
type Game struct {
	Screen   *screen.Screen
	Narrator view.Narrator
	Match    game.Match
	Names    []string
	Level    game.Level
	// BotDelay is skipped when nobody is watching, or the person is out.
	BotDelay time.Duration
	// Trace may be nil.
	Trace Trace

	scene  view.Scene
	random *rand.Rand
}

// Play plays Match to its end, or else returns view.ErrQuit, ErrInputEnded or
// the trace's error.
func (g *Game) Play(ctx context.Context) (err error) {
	g.tellRules()
	g.random = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	for told := 0; err == nil; {
		if g.Trace != nil {
			if err := g.Trace(g.Names, g.Match); err != nil {
				return err
			}
		}
		g.scene = view.SceneOf(g.Match, g.Names, Person)
		view.Narrate(g.Narrator, g.scene, g.Match.Facts[told:], Person)
		told = len(g.Match.Facts)
		if g.Match.Over() {
			view.End(g.Screen, g.Narrator, g.scene)
			return nil
		}
		g.Narrator.Turn(g.scene)
		if g.scene.MyTurn() {
			err = g.personMoves(ctx)
		} else {
			err = g.botMoves(ctx)
		}
	}
	return err
}

func (g *Game) tellRules() {
	g.Screen.Say(g.Match.Engine.Sentences(g.Match.Dealer.Rules()).In(screen.Language))
}

func (g *Game) botMoves(ctx context.Context) (err error) {
	if g.Screen.Watched && !g.scene.Standings[Person].Out {
		select {
		case <-time.After(g.Match.BotPause(g.BotDelay)):
		case <-ctx.Done():
		}
	}
	if ctx.Err() != nil {
		return ErrInputEnded
	}
	g.Match, err = g.Match.Play(g.Match.Engine.Bot.Choose(g.Level, g.Match.Sight(g.scene.Turn), g.random))
	return err
}

func (g *Game) personMoves(ctx context.Context) error {
	for made := len(g.Match.Moves); len(g.Match.Moves) == made; {
		g.Screen.Ask(g.Narrator.Question(g.scene))
		offers := g.Narrator.Answers(g.scene)
		for _, command := range commands {
			offers = append(offers, command.Word())
		}
		line, ok := g.Screen.Read(ctx, offers...)
		if !ok {
			return ErrInputEnded
		}
		if err := g.hear(line); errors.Is(err, view.ErrQuit) {
			return err
		} else if err != nil {
			g.Screen.Complain(err)
		}
	}
	return nil
}

func (g *Game) hear(line string) error {
	var command view.Command
	if i := slices.IndexFunc(commands, func(c view.Command) bool { return c.Is(line) }); i >= 0 && !g.Narrator.Claims(g.scene, line) {
		command = commands[i]
	}
	switch command {
	case "hint":
		advice := g.Match.Engine.Bot.Advise(g.Match.Sight(Person), g.random)
		view.Advise(g.Screen, g.Narrator.Spell(g.scene, advice.Move), advice.Reason.In(screen.Language))
	case "table":
		g.Narrator.Show(g.scene)
	case "rules":
		g.tellRules()
	case "help":
		rows := g.Narrator.Help(g.scene)
		for _, c := range commands {
			rows = append(rows, screen.Cells("terminal.local."+string(c), "command", c.Word()))
		}
		g.Screen.Columns(rows)
	case view.Quit:
		return view.ErrQuit
	default:
		move, err := g.Narrator.Read(g.scene, line)
		if err == nil && move != "" {
			g.Match, err = g.Match.Play(move)
		}
		return err
	}
	return nil
}
