package eights

import (
	"embed"

	"cardroom/domain/game"
	"cardroom/domain/words"
)

// Kind is the game's name in records.
const Kind game.Kind = "crazy-eights"

//go:embed */*.yaml
var catalogue embed.FS

func init() { words.Add(catalogue) }

var options = game.OptionsOf[Rules](Kind)

// Engine is Crazy Eights, with a bot to play it.
func Engine(bot game.Bot) game.Engine {
	return game.Engine{
		Kind: Kind, Options: options, Presets: []game.Preset{{Key: "cardroom", Options: `{}`}},
		MinSeats: 2, MaxSeats: MaxSeats, DefaultSeats: 4,
		Pace: 1, Prepare: prepare, Bot: bot,
	}
}

// Rules are the game's options.
type Rules struct {
	TargetScore int  `json:"targetScore" default:"100" range:"1 10000" suggest:"1 50 100 200" main:"true" format:"1"`
	StackTwos   bool `json:"stackTwos" default:"false" format:"1"`
}

type dealer struct {
	rules  Rules
	rigged []deal
}

func prepare(setup game.Setup) (game.Dealer, error) {
	var r dealer
	if err := options.Read(setup.Options, &r.rules); err != nil {
		return nil, err
	}
	if err := game.ReadPart(words.Say("record.deals"), setup.Deals, &r.rigged); err != nil {
		return nil, err
	}
	if err := checkDeals(r.rigged); err != nil {
		return nil, err
	}
	return r, nil
}

func (r dealer) Setup() game.Setup {
	setup := game.Setup{Options: options.Write(r.rules)}
	if len(r.rigged) > 0 {
		setup.Deals = game.JSON(r.rigged)
	}
	return setup
}

func (r dealer) Rules() game.Rules { return r.rules }

func (r dealer) RiggedSeats() int {
	if len(r.rigged) == 0 {
		return 0
	}
	return len(r.rigged[0].Hands)
}

func (dealer) Notation(text string) (string, error) {
	move, err := ParseMove(text)
	return move.String(), err
}

func (r dealer) Start(seats int, shuffle game.Shuffle) (game.Position, []game.Fact, error) {
	p := &position{deals: &deals{dealer: r, seats: seats, shuffle: shuffle}}
	return p, p.settle(p.dealRound(nil)), nil
}
