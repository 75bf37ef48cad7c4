package remote

import (
	"context"

	"cardroom/cli/api"
	"cardroom/cli/screen"
)

// ShowDeviceCode makes and prints a code that brings a client's player to another device.
func ShowDeviceCode(ctx context.Context, s *screen.Screen, c api.Client) error {
	about, err := api.AskServer(ctx, c)
	if err != nil {
		return err
	}
	made, err := api.DeviceCode(ctx, c)
	if err != nil {
		return err
	}
	code := made.CreateDeviceCode.Code
	s.Say(screen.Text("terminal.player.code", "code", screen.Strong(code)), "  "+api.CodeLink(about.Server.Inviting(c.Server), code))
	return nil
}
