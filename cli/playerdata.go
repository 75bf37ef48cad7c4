package cli

import (
	"errors"
	"os"
	"strings"

	"cardroom/cli/api"
	"cardroom/cli/screen"
	"cardroom/domain/game"
)

type downloadPlayer struct {
	WhichPlayer
	To string `default:"cardroom-player.zip" placeholder:"FILE" env:"-" help:"The file to make, which must not exist yet."`
}

func (c *downloadPlayer) Run(env *Env) error {
	p, err := c.find(env)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(c.To, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, os.ErrExist) {
		return screen.Problem("terminal.player.file-exists", "file", c.To)
	}
	if err != nil {
		return err
	}
	if err := errors.Join(p.client.Download(env.Context, file), file.Close()); err != nil {
		return errors.Join(err, os.Remove(c.To))
	}
	p.screen.Tell("terminal.player.downloaded", "name", p.Name, "file", c.To)
	return nil
}

type deletePlayer struct {
	WhichPlayer
	Yes bool `env:"-" help:"Do not ask first."`
}

func (c *deletePlayer) Run(env *Env) error {
	p, err := c.find(env)
	if err != nil {
		return err
	}
	p.screen.Say(screen.Text("terminal.player.what-goes", "name", p.Name, "server", p.client.Server))
	p.screen.Say(screen.Text("terminal.player.what-stays"))
	if !c.Yes {
		p.screen.Ask(screen.Text("terminal.player.ask-delete", "name", p.Name))
		if typed, _ := p.screen.Read(env.Context); !strings.EqualFold(strings.TrimSpace(typed), p.Name) {
			return screen.Problem("terminal.player.not-deleted", "name", p.Name)
		}
	}
	// A call that is sent again finds the token ended. So does one after a sign-out elsewhere, which this rules out.
	if _, err := api.Who(env.Context, p.client); err != nil {
		return err
	}
	if _, err := api.DeleteMe(env.Context, p.client); err != nil && game.CodeOf(err) != api.SignedOut {
		return err
	}
	p.screen.Tell("terminal.player.deleted", "name", p.Name)
	return p.Forget()
}
