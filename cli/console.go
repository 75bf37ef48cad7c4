package cli

import (
	"context"
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"cardroom/cli/home"
	"cardroom/cli/local"
	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/game"
	"cardroom/domain/ledger"
	"cardroom/domain/words"
)

// Console is the command `cardroom -c`.
type Console struct {
	TestLog bool `short:"t" help:"Write every card of ${logs}."`
	SetupFlags
}

// A menu is one run of the console.
type menu struct {
	*Console
	env    *Env
	screen *screen.Screen
	ledger ledger.Ledger
	// games follow the statistics on the menu.
	games []*offer
}

// An offer is one game on the menu.
type offer struct {
	home.Game
	plan
	// bots is nil for the usual number.
	bots  *int
	level game.Level
	// trace is nil without a test log.
	trace local.Trace
}

// Run shows the menu until the user quits or the input ends.
func (c *Console) Run(env *Env) (err error) {
	m := &menu{Console: c, env: env, screen: env.dialogue()}
	if err := m.prepare(); err != nil {
		return err
	}
	if m.ledger, err = env.openStore(); err != nil {
		return err
	}
	for _, o := range m.games {
		if c.TestLog && o.Log != nil {
			file, err := os.Create(o.LogName)
			if err != nil {
				return screen.Problem("terminal.file.cannot-write", "file", o.LogName, "reason", game.FileFault(err))
			}
			env.atClose(file.Close)
			o.trace = o.Log(file)
		}
	}
	for err == nil {
		err = m.choose()
	}
	if errors.Is(err, view.ErrQuit) || errors.Is(err, local.ErrInputEnded) || errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

// prepare refuses flags with which no game can be played.
func (m *menu) prepare() error {
	rig, err := m.rig(m.env)
	if err != nil {
		return err
	}
	var refusals []error
	for _, h := range homes {
		p, err := m.inMenu(m.env.Engines, h.Kind).plan(m.env, h.Kind, rig)
		if err != nil {
			return err
		}
		o := &offer{Game: h, plan: p, bots: m.Bots, level: m.Level}
		m.games = append(m.games, o)
		if _, err := m.seat(o); err != nil {
			refusals = append(refusals, err)
		}
	}
	if len(refusals) == len(homes) {
		return refusals[0]
	}
	return m.checkSave()
}

func (m *menu) choose() error {
	rows, numbers := screen.Rows("terminal.menu.statistics"), []string{"1"}
	for i, o := range m.games {
		rows = append(rows, screen.Cells("terminal.menu.play", "number", i+2, "game", o.Kind.Title()))
		numbers = append(numbers, strconv.Itoa(i+2))
	}
	m.screen.Say("", screen.Strong("Cardroom"))
	m.screen.Columns(append(rows, screen.Cells("terminal.menu.quit")))
	for {
		m.screen.Ask(screen.Text("terminal.menu.choose", "numbers", strings.Join(numbers, ", ")))
		line, ok := m.screen.Read(m.env.Context, append(numbers, view.Quit.Word())...)
		switch chosen := slices.Index(numbers, line); {
		case !ok, view.Quit.Is(line):
			return view.ErrQuit
		case chosen == 0:
			return printStatistics(m.env, m.screen, m.ledger)
		case chosen > 0:
			return m.play(m.games[chosen-1])
		case line != "":
			m.screen.Complain(screen.Problem("terminal.menu.unknown", "text", game.Quote(line)))
		}
	}
}

// seat names the person and then the bots.
func (m *menu) seat(o *offer) ([]string, error) {
	var asked *int
	if o.bots != nil {
		asked = new(*o.bots + 1)
	}
	seats, err := o.seats(asked)
	if err != nil {
		return nil, screen.Problem("terminal.bad-bots", "count", *o.bots, "reason", err)
	}
	name, err := o.name(m.Name)
	names := []string{name}
	for seat := 1; seat < seats; seat++ {
		if o.rigged() {
			names = append(names, game.FreeName(o.players[seat], names))
		} else {
			names = append(names, game.BotName(names))
		}
	}
	return names, err
}

// deal has a person look the set-up over first, unless a rig has settled it. It returns nil if no game is to be played.
func (m *menu) deal(o *offer) (*local.Game, error) {
	for asks := m.screen.Typed && !o.rigged(); ; {
		if asks {
			if err := m.setUp(o); errors.Is(err, view.ErrQuit) {
				return nil, nil
			} else if err != nil {
				return nil, err
			}
		}
		g := &local.Game{Screen: m.screen, Narrator: o.Narrator(m.screen), Level: o.level, BotDelay: m.env.BotDelay, Trace: o.trace}
		var err error
		if g.Names, err = m.seat(o); err == nil {
			g.Match, err = game.Begin(o.engine, o.dealer, len(g.Names), game.Shuffle{Seed: game.NewSeed(), Entropy: make([]string, len(g.Names))})
		}
		if err == nil {
			return g, nil
		}
		if m.screen.Complain(err); !asks {
			return nil, nil
		}
	}
}

func (m *menu) play(o *offer) error {
	g, err := m.deal(o)
	if g == nil {
		return err
	}
	title := screen.Text("terminal.against", "game", o.Kind.Title(), "bots", words.ListOf(g.Names[1:]), "level", view.LevelName(o.level))
	m.screen.Say("", screen.Strong(title)+" "+screen.Text("terminal.type-help"))
	if o.rigged() {
		m.screen.Warn("terminal.rigged")
	}
	if err = g.Play(m.env.Context); err == nil {
		return m.store(g)
	}
	m.screen.Say("", screen.Text("terminal.not-stored"))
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
		err = screen.Problem("terminal.cannot-store", "reason", err)
	}
	return errors.Join(err, m.save(m.screen, result.Record))
}
