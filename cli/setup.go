package cli

import (
	"cmp"

	"cardroom/cli/screen"
	"cardroom/domain/game"
)

// defaultName gives nothing away about the user, as their login would.
func defaultName() string { return screen.Text("terminal.default-name") }

// PlayerFlags are for anyone who takes a seat.
type PlayerFlags struct {
	Name string `placeholder:"NAME" help:"Your name at the table."`
	Save string `placeholder:"FILE" help:"Write the record of the finished game to FILE."`
}

// SetupFlags say how a game is set up, for -c and for host.
type SetupFlags struct {
	PlayerFlags
	Bots  *int       `placeholder:"N" help:"The number of bots. With -c: ${bots}."`
	Level game.Level `enum:"easy,medium,hard" default:"medium" help:"How well the bots play: easy, medium or hard."`
	Rig   string     `placeholder:"FILE" help:"Take the seats, options and deals from a record."`
	OptionFlags
}

// A plan is a checked set-up.
type plan struct {
	engine game.Engine
	dealer game.Dealer
	// players are the names in a rig, if it has any.
	players []string
}

// rig reads --rig. Without one it returns an empty record.
func (f SetupFlags) rig(env *Env) (rig game.Record, err error) {
	if f.Rig == "" {
		return rig, nil
	}
	if rig, err = readRecord(f.Rig); err == nil {
		_, undealt := game.ReadRig(game.JSON(game.Setup{Deals: rig.Deals}))
		_, unplayable := rig.Begin(env.Engines)
		err = cmp.Or(undealt, unplayable)
	}
	if err != nil {
		return rig, screen.Problem("terminal.file.rig", "file", game.Printable(f.Rig), "reason", err)
	}
	return rig, nil
}

// plan sets a kind of game up: from the rig if that is of this kind, and with
// the flags' options over the rig's.
func (f OptionFlags) plan(env *Env, kind game.Kind, rig game.Record) (plan, error) {
	engine, err := env.Engines.Find(kind)
	if err != nil {
		return plan{}, err
	}
	if rig.Game != kind {
		rig = game.Record{}
	}
	options, err := f.options(engine, rig.Options)
	if err != nil {
		return plan{}, err
	}
	setup := game.Setup{Deck: rig.Deck, Deals: rig.Deals, Options: options}
	if engine.NeedsDeck && setup.Deck == nil {
		decks, err := env.decks()
		if err != nil {
			return plan{}, err
		}
		setup.Deck = game.JSON(decks[0].Deck)
	}
	dealer, err := engine.Prepare(setup)
	return plan{engine: engine, dealer: dealer, players: rig.Players}, err
}

func (p plan) rigged() bool { return p.dealer.RiggedSeats() != 0 }

// seats checks the number of players asked for, or gives the usual one for nil.
func (p plan) seats(asked *int) (int, error) {
	if asked == nil {
		return cmp.Or(p.dealer.RiggedSeats(), p.engine.DefaultSeats), nil
	}
	if p.rigged() && *asked != p.dealer.RiggedSeats() {
		return 0, screen.Problem("terminal.rig-seats", "count", p.dealer.RiggedSeats(), "asked", *asked)
	}
	return *asked, p.engine.CheckSeats(*asked)
}

// name is the first seat's: the one asked for, or else the rig's.
func (p plan) name(asked string) (string, error) {
	if asked == "" && p.rigged() {
		return p.players[0], nil
	}
	return game.CleanName(cmp.Or(asked, defaultName()))
}
