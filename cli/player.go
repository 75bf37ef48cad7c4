package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"

	"cardroom/cli/api"
	"cardroom/cli/keyring"
	"cardroom/cli/remote"
	"cardroom/cli/screen"
	"cardroom/domain/game"
)

// Player is the command `cardroom player`.
type Player struct {
	SignIn   signIn         `cmd:"" help:"Take a code from another device, or a recovery code, and play as that player on that server."`
	Show     showPlayer     `cmd:"" help:"List the player's ratings, games and devices."`
	Rename   renamePlayer   `cmd:"" help:"Change the name that the player takes to new tables."`
	Code     deviceCode     `cmd:"" help:"Make a code with which another device becomes this player."`
	Recovery recoveryCode   `cmd:"" help:"Make a recovery code to keep. It ends the one before."`
	SignOut  signOut        `cmd:"" help:"Sign this terminal out, or another of the player's devices."`
	Download downloadPlayer `cmd:"" help:"Save everything that the server has about the player, as a ZIP file."`
	Delete   deletePlayer   `cmd:"" help:"Delete the player from the server, for good."`
}

type signIn struct {
	Server string   `arg:"" name:"server-url" help:"The server, or the link that has the code in it."`
	Code   []string `arg:"" optional:"" help:"The code. Without it you are asked, which keeps it out of the shell's history."`
}

func (c *signIn) Run(env *Env) error {
	ctx, s := env.Context, env.dialogue()
	server, code, err := api.ParseCodeLink(c.Server)
	if err != nil {
		return err
	}
	client := api.Client{Server: server}
	about, err := api.AskServer(ctx, client)
	if err != nil {
		return err
	}
	if code = cmp.Or(strings.Join(c.Code, ""), code); code == "" {
		s.Ask(screen.Text("terminal.player.ask-code"))
		if code, _ = s.ReadSecret(ctx); code == "" {
			return screen.Problem("terminal.player.no-code")
		}
	}
	redeemed, err := api.RedeemCode(ctx, client, code, rand.Text())
	if err != nil {
		return err
	}
	client.Token = redeemed.RedeemDeviceCode.Token
	who, err := api.Who(ctx, client)
	if err != nil {
		return err
	}
	earlier := playerKeys().Players(server)
	if _, err := playerKeys().KeepPlayer(keyring.Key{Token: client.Token, Name: who.Me.Name, Servers: []string{server, about.Server.Inviting(server)}}); err != nil {
		return err
	}
	if err := retire(ctx, earlier, server, who.Me.Id); err != nil {
		return err
	}
	s.Tell("terminal.player.signed-in", "name", who.Me.Name, "server", server)
	has, err := api.Belongings(ctx, client)
	listGames(s, server, has.Me.Games)
	return err
}

// retire ends the keys that a guest had here before, so that a terminal is one device of theirs.
func retire(ctx context.Context, earlier []keyring.Player, server string, id game.ID) error {
	for _, player := range earlier {
		client := api.Client{Server: server, Token: player.Token}
		who, err := api.Who(ctx, client)
		if game.CodeOf(err) == api.SignedOut || (err == nil && who.Me.Id == id) {
			if err := signOutHere(ctx, client, player); err != nil {
				return err
			}
		}
	}
	return nil
}

func signOutHere(ctx context.Context, client api.Client, player keyring.Player) error {
	// A call that was sent twice finds its own work done.
	if _, err := api.SignOut(ctx, client, nil); err != nil && game.CodeOf(err) != api.SignedOut {
		return err
	}
	return player.Forget()
}

func listGames(s *screen.Screen, server string, games []api.BelongingsMeGamesGame) {
	for _, g := range games {
		s.Say(screen.Text("terminal.player.seat", "game", g.Kind.Title()), "  cardroom join "+api.Link(server, g.Id))
	}
}

// WhichPlayer names a player who is signed in.
type WhichPlayer struct {
	Server string `arg:"" name:"server-url" help:"The server that the player is signed in to."`
	Name   string `help:"Which player, if this terminal has several there."`
}

// A signedIn is a player, and the ways to speak to them and for them.
type signedIn struct {
	keyring.Player
	client api.Client
	screen *screen.Screen
}

func (w WhichPlayer) find(env *Env) (signedIn, error) {
	ctx, s := env.Context, env.dialogue()
	server, err := api.ParseServer(w.Server)
	if err != nil {
		return signedIn{}, err
	}
	players, err := keptPlayers(ctx, s, server)
	if err != nil {
		return signedIn{}, err
	}
	player, err := choosePlayer(players, w.Name)
	if player == nil {
		return signedIn{}, cmp.Or(err, screen.Problem("terminal.player.nobody", "server", server))
	}
	return signedIn{Player: *player, client: api.Client{Server: server, Token: player.Token}, screen: s}, nil
}

type showPlayer struct{ WhichPlayer }

func (c *showPlayer) Run(env *Env) error {
	p, err := c.find(env)
	if err != nil {
		return err
	}
	has, err := api.Belongings(env.Context, p.client)
	if err != nil {
		return err
	}
	for _, engine := range env.Engines {
		rated, err := api.Rating(env.Context, p.client, engine.Kind)
		if err != nil {
			return err
		}
		rating := rated.Me.Rating
		p.screen.Tell("terminal.player.rating", "game", engine.Kind.Title(), "rating", fmt.Sprintf("%.0f", rating.Value), "count", rating.Games)
	}
	p.screen.Tell("terminal.player.devices", "name", p.Name)
	var rows [][]string
	for _, d := range has.Me.Devices {
		used := ""
		if d.Current {
			used = screen.Text("terminal.player.this-device")
		} else if !d.UsedAt.IsZero() {
			used = screen.Text("terminal.player.used", "date", screen.Date(d.UsedAt), "time", d.UsedAt.Local().Format("15:04"))
		}
		rows = append(rows, []string{string(d.Id), d.Label, used})
	}
	p.screen.Columns(rows)
	if made := has.Me.RecoveryCodeMadeAt; !made.IsZero() {
		p.screen.Tell("terminal.player.recovery-made", "date", screen.Date(made))
	}
	listGames(p.screen, p.client.Server, has.Me.Games)
	return nil
}

type renamePlayer struct {
	WhichPlayer
	NewName string `arg:"" help:"The new name."`
}

func (c *renamePlayer) Run(env *Env) error {
	p, err := c.find(env)
	if err != nil {
		return err
	}
	renamed, err := api.Rename(env.Context, p.client, c.NewName)
	if err == nil {
		p.screen.Tell("terminal.player.signed-in", "name", renamed.RenameGuest.Name, "server", p.client.Server)
	}
	return err
}

type deviceCode struct{ WhichPlayer }

func (c *deviceCode) Run(env *Env) error {
	p, err := c.find(env)
	if err != nil {
		return err
	}
	return remote.ShowDeviceCode(env.Context, p.screen, p.client)
}

type recoveryCode struct{ WhichPlayer }

func (c *recoveryCode) Run(env *Env) error {
	p, err := c.find(env)
	if err != nil {
		return err
	}
	made, err := api.RecoveryCode(env.Context, p.client)
	if err == nil {
		p.screen.Say(screen.Text("terminal.player.recovery", "name", p.Name), "  "+screen.Strong(made.CreateRecoveryCode.Code))
	} else if game.CodeOf(err) == api.Unconfirmed {
		return screen.Problem("terminal.player.recovery-unconfirmed")
	}
	return err
}

type signOut struct {
	WhichPlayer
	Device string `placeholder:"N" env:"-" help:"The number that 'cardroom player show' gives another device."`
	Force  bool   `env:"-" help:"Sign out even if the player has no other way in."`
}

func (c *signOut) Run(env *Env) error {
	p, err := c.find(env)
	if err != nil {
		return err
	}
	has, err := api.Belongings(env.Context, p.client)
	if err != nil {
		return err
	}
	devices := has.Me.Devices
	i := slices.IndexFunc(devices, func(d api.BelongingsMeDevicesDevice) bool {
		return string(d.Id) == c.Device || (c.Device == "" && d.Current)
	})
	switch {
	case i < 0:
		return screen.Problem("terminal.player.no-device", "name", p.Name, "device", game.Quote(c.Device))
	case !devices[i].Current:
		_, err = api.SignOut(env.Context, p.client, &devices[i].Id)
	case len(devices) == 1 && has.Me.RecoveryCodeMadeAt.IsZero() && !c.Force:
		return screen.Problem("terminal.player.only-way", "name", p.Name)
	default:
		err = signOutHere(env.Context, p.client, p.Player)
	}
	if err != nil {
		return err
	}
	p.screen.Tell("terminal.player.signed-out", "name", p.Name, "device", string(devices[i].Id))
	if devices[i].HoldsRecoveryCode && !devices[i].Current {
		p.screen.Warn("terminal.player.recovery-ended")
	}
	return nil
}
