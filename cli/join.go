package cli

import (
	"cmp"
	"slices"
	"strings"

	"cardroom/cli/api"
	"cardroom/cli/keyring"
	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/game"
)

// Join is the command `cardroom join`.
type Join struct {
	Link    string   `arg:"" help:"The link of a game or a room, or the server of a room's code."`
	Code    []string `arg:"" optional:"" help:"A room's code, if the link does not have it."`
	Watch   bool     `xor:"seat" help:"Watch without taking a seat."`
	Program string   `xor:"seat" placeholder:"COMMAND" help:"Seat your own program at a table, as in the arena."`
	GuestFlag
	PlayerFlags
	ProgramFlags
}

// Run takes a seat, or takes one back, and plays it.
func (j *Join) Run(env *Env) error { return unlessInterrupted(env.Context, j.run(env)) }

func (j *Join) run(env *Env) (err error) {
	if j.Name != "" {
		if j.Name, err = game.CleanName(j.Name); err != nil {
			return err
		}
	}
	if err := j.checkSave(); err != nil {
		return err
	}
	server, id, err := api.ParseLink(j.Link)
	if way, toRoom := api.ParseRoomLink(j.Link, strings.Join(j.Code, "")); err != nil && toRoom {
		return j.visitRoom(newVisit(env, way.Server, game.Medium), way)
	} else if err != nil {
		return err
	} else if len(j.Code) > 0 {
		return screen.Problem("terminal.join.needless-code", "text", game.Quote(strings.Join(j.Code, " ")))
	}
	v := newVisit(env, server, game.Medium)
	found, err := api.FindStanding(env.Context, v.Client, id)
	if err != nil {
		return err
	}
	if found == nil {
		return screen.Problem("terminal.join.no-game", "link", api.Link(server, id))
	}
	if j.Program != "" {
		return j.seatProgram(v, *found)
	}
	if err := v.moveTo(*found); err != nil {
		return err
	}
	if !j.Watch {
		if err := j.takeSeat(v); err != nil || !v.Seated {
			return err
		}
	}
	return v.play(j.PlayerFlags)
}

func (j *Join) takeSeat(v *visit) error {
	players, err := j.players(v)
	if err != nil {
		return err
	}
	free := slices.DeleteFunc(slices.Clone(players), func(p keyring.Player) bool { return v.elsewhere(p, v.Game.Id) })
	kept, err := j.recall(v, free)
	// The name's player may be one whom another terminal has here.
	player, unclear := choosePlayer(players, j.Name)
	busy := player != nil && len(without(free, *player)) == len(free)
	switch {
	case err != nil:
		return err
	case kept.seated():
		v.Seated = true
		v.Screen.Tell("terminal.join.welcome-back", "name", kept.name)
		return nil
	case v.Game.Ended():
		v.key.Discard()
		return screen.Problem("terminal.join.over")
	case v.Game.Status != api.GameStatusWaiting && busy && v.Screen.Typed && kept.key == nil:
		v.Screen.Tell("terminal.player.elsewhere", "name", player.Name)
		if !agrees(v, screen.Text("terminal.player.here-too")) {
			return nil
		}
		v.Seated = true
		return v.become(player, "", keyring.Passing)
	case v.Game.Status != api.GameStatusWaiting:
		return cmp.Or(whyNoSeat[kept.departure], screen.Problem("terminal.join.started"))
	case kept.key != nil:
		// The server knows whether the host lets them back.
		return v.join()
	case unclear != nil:
		return unclear
	case v.Game.Rigged && !agrees(v, screen.Text("terminal.join.rigged")):
		return nil
	case busy:
		return j.sitBeside(v, *player, free)
	}
	if err := v.become(player, j.Name, j.origin(v, players, j.Name, v.Game.Rigged)); err != nil {
		return err
	}
	return v.sit()
}

// sitBeside seats a second terminal as another player, unless a person wants the first one's seat here too.
func (j *Join) sitBeside(v *visit, first keyring.Player, free []keyring.Player) error {
	name, err := v.askAnother(first, j.Name)
	if err != nil {
		return err
	}
	if v.Seated = name == ""; v.Seated {
		return v.become(&first, "", keyring.Passing)
	}
	player, _ := choosePlayer(free, name)
	if err := v.become(player, name, keyring.Passing); err != nil {
		return err
	}
	return v.sit()
}

var whyNoSeat = map[api.Departure]error{
	api.DepartureLeft:    screen.Problem("terminal.join.started-left"),
	api.DepartureRemoved: screen.Problem("terminal.join.started-removed"),
}

// agrees asks a person. A script was written for the table, and is not asked.
func agrees(v *visit, question string) bool {
	for v.Screen.Typed {
		v.Screen.Ask(question)
		switch line, ok := v.Screen.Read(v.env.Context, view.YesAndNo()...); {
		case !ok, view.IsNo(line), view.Quit.Is(line):
			return false
		case view.IsYes(line):
			return true
		}
	}
	return true
}

// A keptSeat is one whose terminal was closed, before or after its departure.
type keptSeat struct {
	key       *keyring.Key
	name      string
	departure api.Departure
}

func (k keptSeat) seated() bool { return k.key != nil && k.departure == "" }

// recall makes the visit a player who is kept or whose terminal was closed, if the table knows one:
// the one that --name names, or without it the only one. Those with a seat come first.
func (j *Join) recall(v *visit, players []keyring.Player) (keptSeat, error) {
	keys := seatKeys().Idle(v.Client.Server, v.Game.Id)
	for _, player := range players {
		key, _ := player.At(v.Game.Id)
		keys = append(keys, key)
	}
	defer func() {
		for _, key := range keys {
			if key != v.key {
				key.Release()
			}
		}
	}()
	seated, departed, err := keptSeats(v, keys)
	if err != nil {
		return keptSeat{}, err
	}
	kept := named(seated, j.Name)
	if len(kept) > 1 {
		var names []string
		for _, seat := range kept {
			names = append(names, seat.name)
		}
		return keptSeat{}, screen.Problem("terminal.join.several-seats", "names", quoted(names))
	}
	if len(kept) == 0 {
		kept = named(departed, j.Name)
	}
	if len(kept) != 1 {
		return keptSeat{}, nil
	}
	v.key, v.name, v.Client.Token = kept[0].key, kept[0].key.Name, kept[0].key.Token
	if i := slices.IndexFunc(players, func(p keyring.Player) bool { return p.Token == v.Client.Token }); i >= 0 {
		v.player = &players[i]
	}
	return kept[0], nil
}

// keptSeats asks the server what became of each key's seat, and discards those that had none.
func keptSeats(v *visit, keys []*keyring.Key) (seated, departed []keptSeat, err error) {
	for _, key := range keys {
		seen, err := api.FindGame(v.env.Context, api.Client{Server: v.Client.Server, Token: key.Token}, v.Game.Id)
		switch {
		case game.CodeOf(err) == api.SignedOut:
			key.Discard()
			return nil, nil, screen.Problem("terminal.player.was-signed-out", "name", key.Name)
		case err != nil && game.CodeOf(err) != game.Unauthenticated:
			return nil, nil, err
		case seen != nil && seen.MySeat != nil:
			// A seat's own guest may have signed in here too.
			if name := seen.Seats[seen.Seat()].Name; !slices.ContainsFunc(seated, func(other keptSeat) bool { return other.name == name }) {
				seated = append(seated, keptSeat{key: key, name: name})
			}
		case seen != nil && seen.MyDeparture != "":
			departed = append(departed, keptSeat{key: key, name: key.Name, departure: seen.MyDeparture})
		default:
			key.Discard()
		}
	}
	return seated, departed, nil
}

// named prefers the name at the table to the one that was asked for.
func named(kept []keptSeat, name string) []keptSeat {
	if name == "" {
		return kept
	}
	if i := slices.IndexFunc(kept, func(seat keptSeat) bool { return seat.name == name }); i >= 0 {
		return kept[i : i+1]
	}
	return slices.DeleteFunc(kept, func(seat keptSeat) bool { return !strings.EqualFold(seat.key.Name, name) })
}
