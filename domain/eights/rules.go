package eights

import (
	"embed"
	"time"

	"cardroom/domain/game"
	"cardroom/domain/words"
)

// Kind is the game's name in records.
const Kind game.Kind = "crazy-eights"

//go:embed */*.yaml
var catalogue embed.FS

func init() { words.Add(catalogue) }

// Engine is Crazy Eights, with a bot to play it.
func Engine(bot game.Bot) game.Engine {
	engine := game.Engine{
		Kind: Kind, Options: options, Presets: presets, Summarise: summarise, Explain: explain,
		MinSeats: 2, MaxSeats: MaxSeats, DefaultSeats: 4,
		Pace: 1, Prepare: prepare, Bot: bot,
	}
	engine.Lasts = func(rules game.Rules, seats int) (time.Duration, error) { return lasts(engine, rules.(Rules), seats) }
	return engine
}

type dealer struct {
	rules  Rules
	house  *House
	rigged []deal
}

func prepare(setup game.Setup) (game.Dealer, error) {
	var r dealer
	if err := options.Read(setup.Options, &r.rules); err != nil {
		return nil, err
	}
	if err := r.rules.checkRanks(); err != nil {
		return nil, err
	}
	r.house = r.rules.House()
	if err := game.ReadPart(words.Say("record.deals"), setup.Deals, &r.rigged); err != nil {
		return nil, err
	}
	if err := r.checkDeals(); err != nil {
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

func (r dealer) Notation(text string) (string, error) {
	move, err := r.house.ParseMove(text)
	return move.String(), err
}

func (r dealer) Start(seats int, shuffle game.Shuffle) (game.Position, []game.Fact, error) {
	if pack := r.house.Pack.Count(); pack-seats*r.rules.HandSize < fewestLeft {
		return nil, nil, game.Refuse(game.BadInput, "crazy-eights.pack-too-small",
			"pack", pack, "hand", r.rules.HandSize, "most", (pack-fewestLeft)/r.rules.HandSize, "seats", seats)
	}
	p := &position{deals: &deals{dealer: r, seats: seats, shuffle: shuffle}}
	return p, p.settle(p.dealRound(nil)), nil
}
