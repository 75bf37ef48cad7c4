package cli

import (
	"cmp"
	"fmt"

	"cardroom/domain/game"
	"cardroom/domain/words"
)

// defaultName gives nothing away about the user, as their login would.
const defaultName = "Player"

const riggedNotice = "This game is rigged: its deals were chosen, and it counts in no statistics."

// RuleFlags are the games' options, under the names that records and the API give them.
type RuleFlags struct {
	TargetScore   *int  `json:"targetScore,omitempty" placeholder:"N" help:"Crazy Eights: the total that ends the game (100)."`
	StackTwos     *bool `json:"stackTwos,omitempty" help:"Crazy Eights: a two answers a two and adds to the debt."`
	WinnerChooses *bool `json:"winnerChooses,omitempty" help:"Top Trumps: the round's winner chooses next."`
	RoundLimit    *int  `json:"roundLimit,omitempty" placeholder:"N" help:"Top Trumps: most cards wins after N rounds (2000)."`
}

// PlayerFlags are for anyone who takes a seat.
type PlayerFlags struct {
	Name string `placeholder:"NAME" help:"Your name at the table."`
	Save string `placeholder:"FILE" help:"Write the record of the finished game to FILE."`
}

// SetupFlags say how a game is set up, for -c and for host.
type SetupFlags struct {
	PlayerFlags
	Bots  *int       `placeholder:"N" help:"The number of bots. With -c: 4 in Top Trumps, 3 in Crazy Eights."`
	Level game.Level `enum:"easy,medium,hard" default:"medium" help:"How well the bots play: easy, medium or hard."`
	Rig   string     `placeholder:"FILE" help:"Take the seats, options and deals from a record."`
	RuleFlags
}

// A plan is a checked set-up.
type plan struct {
	engine game.Engine
	dealer game.Dealer
	// players are the names in a rig, if it has any.
	players []string
}

// rig reads --rig. Without one it returns an empty record.
func (f SetupFlags) rig(env *Env) (game.Record, error) {
	if f.Rig == "" {
		return game.Record{}, nil
	}
	rig, err := readRig(env, f.Rig)
	if err != nil {
		return game.Record{}, fmt.Errorf("the rig %s: %w", game.Printable(f.Rig), err)
	}
	return rig, nil
}

func readRig(env *Env, path string) (game.Record, error) {
	file, err := readRecordFile(path)
	if err != nil {
		return game.Record{}, err
	}
	rig, err := game.ReadRecord(file)
	if err != nil {
		return game.Record{}, err
	}
	if _, err := game.ReadRig(file); err != nil {
		return game.Record{}, err
	}
	_, err = rig.Begin(env.Engines)
	return rig, err
}

// plan sets a kind of game up: from the rig if that is of this kind, and with
// the flags' options over the rig's.
func (f SetupFlags) plan(env *Env, kind game.Kind, rig game.Record) (plan, error) {
	engine, err := env.Engines.Find(kind)
	if err != nil {
		return plan{}, err
	}
	if rig.Game != kind {
		rig = game.Record{}
	}
	var options RuleFlags
	if err := game.ReadPart(words.Say("record.options"), rig.Options, &options); err != nil {
		return plan{}, err
	}
	setup := game.Setup{Deck: rig.Deck, Deals: rig.Deals, Options: game.JSON(RuleFlags{
		TargetScore: cmp.Or(f.TargetScore, options.TargetScore), StackTwos: cmp.Or(f.StackTwos, options.StackTwos),
		WinnerChooses: cmp.Or(f.WinnerChooses, options.WinnerChooses), RoundLimit: cmp.Or(f.RoundLimit, options.RoundLimit),
	})}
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
		return 0, fmt.Errorf("the rig is for %d players, not %d", p.dealer.RiggedSeats(), *asked)
	}
	return *asked, p.engine.CheckSeats(*asked)
}

// name is the first seat's: the one asked for, or else the rig's.
func (p plan) name(asked string) (string, error) {
	if asked == "" && p.rigged() {
		return p.players[0], nil
	}
	return game.CleanName(cmp.Or(asked, defaultName))
}
