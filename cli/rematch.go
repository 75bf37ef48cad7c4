package cli

import (
	"cardroom/cli/api"
	"cardroom/cli/screen"
)

// play stays at the table, and then at each rematch that the player goes on to.
func (v *visit) play(flags PlayerFlags) error {
	for {
		if err := v.stay(flags); err != nil {
			return err
		}
		next, err := v.nextTable()
		if next == nil {
			return err
		}
		wasSeated, replaced := v.Seated, v.Game.ReplacedBy != ""
		if err := v.moveTo(*next); err != nil {
			return err
		}
		if !wasSeated {
			continue
		}
		if (replaced || next.NewRules) && next.MySeat == nil && !v.acceptsRules() {
			return v.decline()
		}
		if err := v.takePlace(); err != nil {
			return err
		}
	}
}

// nextTable is the one that took this one's place, or the rematch that a person asks for, or nil.
func (v *visit) nextTable() (*api.Game, error) {
	switch g := v.Game; {
	case v.env.Context.Err() != nil:
		return nil, v.env.Context.Err()
	case g.ReplacedBy != "":
		return api.FindStanding(v.env.Context, v.Client, g.ReplacedBy)
	case g.Status == api.GameStatusFinished && v.Seated && !g.Reserved && v.Screen.Typed:
		return v.Linger(v.env.Context)
	}
	return nil, nil
}

func (v *visit) acceptsRules() bool {
	v.TellRules()
	return agrees(v, screen.Text("terminal.rematch.new-rules"))
}

func (v *visit) decline() error {
	if _, err := api.Leave(v.env.Context, v.Client, v.Game.Id); err != nil {
		return err
	}
	v.Screen.Tell("terminal.rematch.declined")
	return nil
}
