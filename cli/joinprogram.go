package cli

import (
	"cmp"
	"context"
	"errors"
	"time"

	"cardroom/cli/api"
	"cardroom/cli/program"
	"cardroom/cli/screen"
)

// programName is a program's at the table, unless --name gives another.
const programName = "Program"

// seatProgram plays --program as a new guest who is declared a bot, so that its games never count as its writer's.
func (j *Join) seatProgram(v *visit, g api.Game) error {
	v.Game = g
	limits, err := j.limits()
	if err != nil {
		return err
	}
	if g.Ended() {
		return screen.Problem("terminal.join.over")
	}
	if g.Status != api.GameStatusWaiting {
		return screen.Problem("terminal.join.started")
	}
	if err := program.Check(j.Program); err != nil {
		return err
	}
	player, err := program.Start(j.Program, limits)
	if err != nil {
		return err
	}
	defer player.Stop()
	ctx := v.env.Context
	guest, err := api.CreateProgram(ctx, v.Client, cmp.Or(j.Name, programName))
	if err != nil {
		return err
	}
	v.Client.Token = guest.CreateGuest.Token
	if err := v.join(); err != nil {
		return err
	}
	sitting := program.Sitting{Program: player, Command: j.Program, Link: api.Link(v.Client.Server, g.Id), Client: v.Client, Screen: v.Screen, Game: v.Game}
	err = sitting.Play(ctx)
	if !sitting.Game.Ended() {
		// Nobody should wait for a program that is gone, and it should not win by the moves of a stand-in.
		leaving, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
		defer cancel()
		if api.Done(api.Leave(leaving, v.Client, v.Game.Id)) == nil {
			v.Screen.Say("The program has given its seat up.")
		}
	}
	return errors.Join(err, j.save(v.Screen, sitting.Game.Record))
}
