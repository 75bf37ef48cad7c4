package cli

import (
	"context"

	"cardroom/cli/api"
	"cardroom/cli/keyring"
	"cardroom/cli/remote"
	"cardroom/cli/screen"
	"cardroom/domain/game"
)

// visitRoom stays in a room, and goes from there to its tables and back.
func (j *Join) visitRoom(v *visit, way api.RoomLink) error {
	if j.Watch || j.Program != "" {
		return screen.Problem("terminal.room.tables-only")
	}
	id, err := j.enterRoom(v, way)
	if err != nil {
		return err
	}
	here, _ := v.player.At(id)
	defer here.Release()

	ctx, leave := context.WithCancel(v.env.Context)
	defer leave()
	v.Room = &remote.Room{Screen: v.Screen, Client: v.Client}
	for _, engine := range v.env.Engines {
		v.Room.Kinds = append(v.Room.Kinds, engine.Kind)
	}
	v.Room.Enter(ctx, id)
	for {
		errand, err := v.Room.Stay(ctx)
		if errand == nil || err != nil {
			return err
		}
		if err := j.runErrand(v, *errand); err != nil && ctx.Err() == nil {
			v.Screen.Complain(err)
		}
		if v.InputEnded() {
			return nil
		}
	}
}

// enterRoom makes the visit a member. Since a room lasts, whoever joins one is kept.
func (j *Join) enterRoom(v *visit, way api.RoomLink) (game.ID, error) {
	ctx := v.env.Context
	players, err := j.players(v)
	if err != nil {
		return "", err
	}
	player, err := choosePlayer(players, j.Name)
	if err != nil {
		return "", err
	}
	if player != nil {
		v.Client.Token = player.Token
	}
	id, err := api.MembersRoom(ctx, v.Client, way)
	switch {
	case err != nil:
		return "", err
	case id == "" && way.Code == "":
		return "", screen.Problem("terminal.room.not-in")
	}
	name := j.Name
	if player != nil && id != "" && way.Code != "" && v.elsewhere(*player, id) {
		other, err := v.askAnother(*player, name)
		if err != nil {
			return "", err
		}
		if other != "" {
			name, id = other, ""
			player, _ = choosePlayer(without(players, *player), other)
		}
	}
	origin := keyring.Extra
	if !j.Guest && usual(players) == nil && (name != "" || v.Screen.Typed) {
		origin = keyring.Own
	}
	if err := v.become(player, name, origin); err != nil {
		return "", err
	}
	if v.player == nil {
		return "", screen.Problem("terminal.room.not-kept")
	}
	if way.Code == "" {
		return id, nil
	}
	joined, err := api.JoinRoom(ctx, v.Client, way.Code)
	return joined.JoinRoom.Id, err
}

func (j *Join) runErrand(v *visit, errand remote.Errand) error {
	ctx := v.env.Context
	if errand.Open != nil {
		opened, err := api.CreateGame(ctx, v.Client, *errand.Open)
		if err != nil {
			return err
		}
		if err := v.moveTo(opened); err != nil {
			return err
		}
		if err := v.sit(); err != nil {
			return err
		}
		return v.play(j.PlayerFlags)
	}
	found, err := api.FindStanding(ctx, v.Client, errand.Table)
	switch {
	case err != nil:
		return err
	case found == nil || (found.Ended() && found.MySeat == nil):
		return screen.Problem("terminal.join.over")
	case found.MySeat == nil && !errand.Watch && found.Status != api.GameStatusWaiting:
		return screen.Problem("terminal.room.started")
	}
	if err := v.moveTo(*found); err != nil {
		return err
	}
	if found.MySeat == nil && !errand.Watch && found.Rigged && !agrees(v, screen.Text("terminal.join.rigged")) {
		return nil
	}
	if found.MySeat != nil || !errand.Watch {
		if err := v.takePlace(); err != nil {
			return err
		}
	}
	return v.play(j.PlayerFlags)
}
