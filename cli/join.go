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
	"cardroom/domain/words"
)

// Join is the command `cardroom join`.
type Join struct {
	Link  string `arg:"" help:"The game's link, as its host gave it."`
	Watch bool   `help:"Watch without taking a seat."`
	PlayerFlags
}

// Run takes a seat, or takes one back, and plays it.
func (j *Join) Run(env *Env) error { return unlessInterrupted(env.Context, j.run(env)) }

func (j *Join) run(env *Env) error {
	server, id, err := api.ParseLink(j.Link)
	if err != nil {
		return err
	}
	if j.Name != "" {
		if j.Name, err = game.CleanName(j.Name); err != nil {
			return err
		}
	}
	if err := j.checkSave(); err != nil {
		return err
	}
	v := newVisit(env, server, game.Medium)
	v.link = api.Link(server, id)
	found, err := api.FindGame(env.Context, v.Client, id)
	if err != nil {
		return err
	}
	if found == nil {
		return screen.Problem("terminal.join.no-game", "link", v.link)
	}
	v.Game = *found
	if err := v.introduce(); err != nil {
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
	players, err := keptPlayers(v.env.Context, v.Screen, v.Client.Server)
	if err != nil {
		return err
	}
	kept, err := j.recall(v, players)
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
	case v.Game.Status != api.GameStatusWaiting:
		return cmp.Or(whyNoSeat[kept.departure], screen.Problem("terminal.join.started"))
	case kept.key != nil:
		// The server knows whether the host lets them back.
		return v.join()
	case v.Game.Rigged && !agrees(v, screen.Text("terminal.join.rigged")):
		return nil
	}
	name := cmp.Or(j.Name, defaultName)
	if err := v.become(players, j.Name, name); err != nil {
		return err
	}
	return v.sit(name, v.Client.Server)
}

var whyNoSeat = map[api.Departure]error{
	api.DepartureLeft:    screen.Problem("terminal.join.started-left"),
	api.DepartureRemoved: screen.Problem("terminal.join.started-removed"),
}

// agrees asks a person. A script was written for the table, and is not asked.
func agrees(v *visit, question string) bool {
	for v.Screen.Typed {
		v.Screen.Ask(question)
		switch line, ok := v.Screen.Read(v.env.Context, "yes", "no"); {
		case !ok, view.IsNo(line), view.IsQuit(line):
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

// recall makes the visit a player who is signed in or whose terminal was closed, if the table knows one:
// the one that --name names, or without it the only one. Those with a seat come first.
func (j *Join) recall(v *visit, players []keyring.Player) (keptSeat, error) {
	keys := seatKeys().Idle(v.Client.Server, v.Game.Id)
	for _, player := range players {
		keys = append(keys, &player.Key)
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
		slices.SortFunc(kept, func(a, b keptSeat) int { return strings.Compare(a.name, b.name) })
		var names []string
		for _, seat := range kept {
			names = append(names, game.Quote(seat.name))
		}
		return keptSeat{}, screen.Problem("terminal.join.several-seats", "names", words.ListOf(names))
	}
	if len(kept) == 0 {
		kept = named(departed, j.Name)
	}
	if len(kept) != 1 {
		return keptSeat{}, nil
	}
	v.key, v.Client.Token = kept[0].key, kept[0].key.Token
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
