package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"cardroom/cli/local"
	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/eights"
	"cardroom/domain/game"
	"cardroom/domain/ledger"
	"cardroom/domain/trumps"
)

const testLogName = "toptrumps.log"

// Console is the command `cardroom -c`.
type Console struct {
	TestLog bool `short:"t" help:"Write every card of Top Trumps to toptrumps.log."`
	SetupFlags
}

// A menu is one run of the console.
type menu struct {
	*Console
	env            *Env
	screen         *screen.Screen
	ledger         ledger.Ledger
	trumps, eights plan
	// log is nil without -t.
	log *local.Log
}

// Run shows the menu until the user quits or the input ends.
func (c *Console) Run(env *Env) error {
	m := &menu{Console: c, env: env, screen: screen.New(os.Stdin, os.Stdout)}
	err := m.prepare()
	if err != nil {
		return err
	}
	if m.ledger, err = env.openStore(); err != nil {
		return err
	}
	if c.TestLog {
		file, err := os.Create(testLogName)
		if err != nil {
			return fmt.Errorf("cannot write %s: %w", testLogName, cause(err))
		}
		defer file.Close()
		m.log = local.NewLog(file)
	}
	return m.run()
}

// prepare refuses flags with which neither game can be played.
func (m *menu) prepare() error {
	rig, err := m.rig(m.env)
	if err != nil {
		return err
	}
	if m.trumps, err = m.plan(m.env, trumps.Kind, rig); err != nil {
		return err
	}
	if m.eights, err = m.plan(m.env, eights.Kind, rig); err != nil {
		return err
	}
	_, forTrumps := m.seat(m.trumps)
	if _, forEights := m.seat(m.eights); forTrumps != nil && forEights != nil {
		return forTrumps
	}
	return m.checkSave()
}

func (m *menu) run() (err error) {
	for err == nil {
		m.screen.Say("", screen.Strong("Cardroom"))
		m.screen.Columns([][]string{{"1", "Show the statistics"}, {"2", "Play Top Trumps"}, {"3", "Play Crazy Eights"}, {"q", "Quit"}})
		err = m.choose()
	}
	if errors.Is(err, view.ErrQuit) || errors.Is(err, local.ErrInputEnded) || errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

func (m *menu) choose() error {
	for {
		m.screen.Ask("Choose 1, 2, 3 or q.")
		line, ok := m.screen.Read(m.env.Context)
		if !ok {
			return local.ErrInputEnded
		}
		switch {
		case line == "1":
			return printStatistics(m.env, m.screen, m.ledger)
		case line == "2":
			return m.play(m.trumps)
		case line == "3":
			return m.play(m.eights)
		case view.IsQuit(line):
			return view.ErrQuit
		case line != "":
			m.screen.Complain(fmt.Errorf("%s is not on the menu", game.Quote(line)))
		}
	}
}

// seat names the person and then the bots.
func (m *menu) seat(p plan) ([]string, error) {
	var asked *int
	if m.Bots != nil {
		asked = new(*m.Bots + 1)
	}
	seats, err := p.seats(asked)
	if err != nil {
		return nil, fmt.Errorf("cannot play against %s: %w", game.Count(*m.Bots, "bot"), err)
	}
	name, err := p.name(m.Name)
	names := []string{name}
	for seat := 1; seat < seats; seat++ {
		if p.rigged() {
			names = append(names, game.FreeName(p.players[seat], names))
		} else {
			names = append(names, game.BotName(names))
		}
	}
	return names, err
}

func (m *menu) deal(p plan) (*local.Game, error) {
	names, err := m.seat(p)
	if err != nil {
		return nil, err
	}
	g := &local.Game{Screen: m.screen, Names: names, Level: m.Level, BotDelay: m.env.BotDelay}
	if m.log != nil {
		g.Trace = m.log.Trace(names)
	}
	g.Match, err = game.Begin(p.engine, p.dealer, len(names), game.Shuffle{Seed: game.NewSeed(), Entropy: make([]string, len(names))})
	return g, err
}

func (m *menu) play(p plan) error {
	g, err := m.deal(p)
	if err != nil {
		m.screen.Complain(err)
		return nil
	}
	m.screen.Say("", screen.Strong(fmt.Sprintf("%s against %s (%s).", p.engine.Kind.Title().String(), game.List(g.Names[1:]), m.Level))+" Type help for the commands.")
	if p.rigged() {
		m.screen.Say(screen.Alert(riggedNotice))
	}
	err = g.Play(m.env.Context)
	if err == nil {
		return m.store(g)
	}
	m.screen.Say("", "The game is not finished, and is not stored.")
	if errors.Is(err, view.ErrQuit) {
		return nil
	}
	return err
}

func (m *menu) store(g *local.Game) error {
	players := make([]ledger.Player, len(g.Names))
	for seat, name := range g.Names {
		players[seat] = ledger.Player{Name: name, Bot: game.Seat(seat) != local.Person}
	}
	result := ledger.Settle(game.NewID(), g.Match, players, time.Now())
	// A game that was played to its end is stored even after Ctrl-C.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(m.env.Context), 30*time.Second)
	defer cancel()
	err := m.ledger.Archive(ctx, result)
	if err != nil {
		err = fmt.Errorf("cannot store the game: %w", err)
	}
	return errors.Join(err, m.save(m.screen, result.Record))
}
