package cli

import (
	"cmp"
	"crypto/rand"
	"encoding/json"

	"cardroom/cli/api"
	"cardroom/cli/keyring"
	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/deck"
	"cardroom/domain/deck/deckfile"
	"cardroom/domain/game"
)

// Host is the command `cardroom host`.
type Host struct {
	Server      string    `arg:"" optional:"" name:"server-url" help:"The server to play on. Without it, this command is the server too."`
	Game        game.Kind `placeholder:"GAME" help:"One of ${kinds}; by default the first."`
	Seats       *int      `placeholder:"N" help:"The number of players, bots included: ${seats}."`
	TurnSeconds *int      `placeholder:"N" help:"The time for a turn when several people play (60); 0 for no clock."`
	GuestFlag
	SetupFlags
}

// Help adds examples to the command's help.
func (*Host) Help() string {
	return `Examples:

	cardroom host --listen 0.0.0.0:8080 --seats 3 --name Ann
	cardroom host https://example.org/cards --bots 3
	cardroom host --rig lesson.json --turn-seconds 0`
}

// Run opens a table and plays its first seat.
func (h *Host) Run(env *Env) error { return unlessInterrupted(env.Context, h.run(env)) }

func (h *Host) run(env *Env) error {
	table, err := h.table(env)
	if err != nil {
		return err
	}
	server, err := h.server(env)
	if err != nil {
		return err
	}
	v := newVisit(env, server, h.Level)
	if err := h.open(v, table); err != nil {
		return err
	}
	err = v.play(h.PlayerFlags)
	if h.Server != "" {
		return err
	}
	if v.Company() && env.Context.Err() == nil {
		serveOn(v)
	}
	if v.Seated && !v.Game.Ended() {
		v.Screen.Tell("terminal.host.stops")
	}
	return err
}

// A newTable is what the flags ask for, checked.
type newTable struct {
	api.NewGame
	// host is the name that a flag or a rig gives, or "".
	host string
	bots int
	// deck is the one of --deck, if the server does not have it.
	deck *deck.Deck
}

func (h *Host) table(env *Env) (table newTable, err error) {
	rig, err := h.rig(env)
	if err != nil {
		return table, err
	}
	p, err := h.plan(env, cmp.Or(h.Game, rig.Game, h.presetsGame(env.Engines), env.Engines[0].Kind), rig)
	if err != nil {
		return table, err
	}
	if h.Rig != "" && !p.rigged() {
		return table, screen.Problem("terminal.rig-game", "game", rig.Game, "asked", h.Game)
	}
	setup := p.dealer.Setup()
	table.NewGame = api.NewGame{Kind: p.engine.Kind, TurnSeconds: h.TurnSeconds, Passphrase: &env.Serving.Passphrase}
	// The API names the options as a record does.
	if err := json.Unmarshal(setup.Options, &table.NewGame); err != nil {
		return table, err
	}
	if p.rigged() {
		table.Rig = new(string(game.JSON(setup)))
	}
	if p.engine.NeedsDeck && !p.rigged() && h.Server != "" && env.Deck != "" {
		if table.deck, err = deck.FromJSON(setup.Deck); err != nil {
			return table, err
		}
	}
	table.Seats = new(int)
	if *table.Seats, table.bots, err = h.seating(p); err != nil {
		return table, err
	}
	if h.Name != "" || p.rigged() {
		if table.host, err = p.name(h.Name); err != nil {
			return table, err
		}
	}
	return table, h.checkSave()
}

// seating widens the usual table if the bots need it.
func (h *Host) seating(p plan) (seats, bots int, err error) {
	asked := h.Seats
	if h.Bots != nil {
		bots = *h.Bots
	}
	if asked == nil && !p.rigged() && bots >= p.engine.DefaultSeats {
		asked = new(bots + 1)
	}
	if seats, err = p.seats(asked); err == nil && (bots < 0 || bots >= seats) {
		err = screen.Problem("terminal.too-many-bots", "count", seats, "most", seats-1, "asked", bots)
	}
	return seats, bots, err
}

func (h *Host) server(env *Env) (string, error) {
	if h.Server == "" {
		own, err := env.serve()
		if err != nil {
			return "", err
		}
		return own.URL, nil
	}
	if _, _, err := api.ParseLink(h.Server); err == nil {
		return "", screen.Problem("terminal.host.is-link")
	}
	return api.ParseServer(h.Server)
}

func (h *Host) open(v *visit, table newTable) error {
	ctx := v.env.Context
	about, err := api.AskServer(ctx, v.Client)
	if err != nil {
		return err
	}
	if about.Server.NeedsPassphrase && *table.Passphrase == "" && v.Screen.Typed {
		v.Screen.Ask(screen.Text("terminal.host.ask-passphrase"))
		*table.Passphrase, _ = v.Screen.ReadSecret(ctx)
	}
	if about.Server.NeedsPassphrase && *table.Passphrase == "" {
		return screen.Problem("terminal.host.passphrase")
	}
	v.public = about.Server.Inviting(v.Client.Server)
	if err := h.identify(v, table); err != nil {
		return err
	}
	opened, err := table.create(v)
	if err != nil {
		return err
	}
	if err := v.moveTo(opened); err != nil {
		return err
	}
	if err := v.sit(); err != nil {
		return err
	}
	for range table.bots {
		if err := api.AddBot(ctx, v.Client, v.Game.Id, h.Level); err != nil {
			return err
		}
	}
	h.invite(v, *table.Seats-1-table.bots)
	return nil
}

func (h *Host) identify(v *visit, table newTable) error {
	players, err := h.players(v)
	if err != nil {
		return err
	}
	// A rig's name for its first seat gives way only to a player who signed in with a code.
	asked := table.host
	if h.Name == "" && ofOrigin(players, keyring.SignedIn) != nil {
		asked = ""
	}
	player, err := choosePlayer(players, asked)
	if err != nil {
		return err
	}
	return v.become(player, table.host, h.origin(v, players, table.host, table.Rig != nil))
}

// create lends the server the table's deck, which the game then keeps.
func (t newTable) create(v *visit) (api.Game, error) {
	ctx := v.env.Context
	if t.deck != nil {
		saved, err := api.SaveDeck(ctx, v.Client, t.deck.Name, deckfile.CSV(t.deck), t.Passphrase, rand.Text())
		if err != nil {
			return api.Game{}, err
		}
		t.DeckId = &saved.SaveDeck.Id
		defer func() {
			if _, err := api.RemoveDeck(ctx, v.Client, *t.DeckId); err != nil {
				v.Screen.Complain(screen.Problem("terminal.host.deck-stays", "reason", err))
			}
		}()
	}
	return api.CreateGame(ctx, v.Client, t.NewGame)
}

func (h *Host) invite(v *visit, emptySeats int) {
	if emptySeats == 0 {
		v.Screen.Tell("terminal.host.link", "link", v.link)
		return
	}
	v.Screen.Say("", screen.Text("terminal.host.invite"), "  "+screen.Strong(v.link), "")
	// A server in this process has said so itself.
	if h.Server != "" && api.Loopback(v.link) {
		v.Screen.Tell("terminal.host.loopback")
	}
}

// serveOn keeps this process's server up for the other players. A person says
// when to stop, since the others may want a rematch or the replay.
func serveOn(v *visit) {
	if !v.Screen.Typed {
		v.Screen.Tell("terminal.host.serves-until-empty")
		v.AwaitEmptyTable(v.env.Context)
		return
	}
	for {
		v.Screen.Ask(screen.Text("terminal.host.serves-until-quit"))
		if line, ok := v.Screen.Read(v.env.Context, view.Quit.Word()); !ok || view.Quit.Is(line) {
			return
		}
	}
}
