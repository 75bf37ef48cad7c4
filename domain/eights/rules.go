package eights

import (
	"strconv"

	"cardroom/domain/game"
)

// Kind is the game's name in records.
const Kind game.Kind = "crazy-eights"

const maxTargetScore = 10_000

// Engine is Crazy Eights, with a bot to play it.
func Engine(bot game.Bot) game.Engine {
	return game.Engine{
		Kind: Kind, Title: "Crazy Eights", RulesVersion: 1,
		MinSeats: 2, MaxSeats: MaxSeats, DefaultSeats: 4,
		Pace: 1, Prepare: prepare, Bot: bot,
	}
}

// Terms are the game's options.
type Terms struct {
	TargetScore int  `json:"targetScore"`
	StackTwos   bool `json:"stackTwos"`
}

// Fields implements game.Terms.
func (t Terms) Fields() []string {
	return []string{strconv.Itoa(t.TargetScore), strconv.FormatBool(t.StackTwos)}
}

type rules struct {
	terms  Terms
	rigged []deal
}

func prepare(setup game.Setup) (game.Rules, error) {
	r := rules{terms: Terms{TargetScore: 100}}
	if err := game.ReadPart("the options", setup.Options, &r.terms); err != nil {
		return nil, err
	}
	if target := r.terms.TargetScore; target < 1 || target > maxTargetScore {
		return nil, game.Refuse(game.BadInput, "the target score must be from 1 to 10,000, not %d", target)
	}
	if err := game.ReadPart("the deals", setup.Deals, &r.rigged); err != nil {
		return nil, err
	}
	if err := checkDeals(r.rigged); err != nil {
		return nil, err
	}
	return r, nil
}

func (r rules) Setup() game.Setup {
	setup := game.Setup{Options: game.JSON(r.terms)}
	if len(r.rigged) > 0 {
		setup.Deals = game.JSON(r.rigged)
	}
	return setup
}

func (r rules) Terms() game.Terms { return r.terms }

func (r rules) RiggedSeats() int {
	if len(r.rigged) == 0 {
		return 0
	}
	return len(r.rigged[0].Hands)
}

func (rules) Notation(text string) (string, error) {
	move, err := ParseMove(text)
	return move.String(), err
}

func (r rules) Start(seats int, shuffle game.Shuffle) (game.Position, []game.Fact, error) {
	p := &position{dealer: &dealer{rules: r, seats: seats, shuffle: shuffle}}
	return p, p.settle(p.dealRound(nil)), nil
}
