package remote

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"cardroom/cli/api"
	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// A Room is a member's stay in a room, from which they go to tables and to which they come back.
type Room struct {
	Screen *screen.Screen
	Client api.Client
	// Kinds are the games that a table can be opened for. The first is the default.
	Kinds []game.Kind

	news <-chan api.News
	// now is the room as last heard of, and told as the member last saw it. Both are nil at first.
	now, told *api.Room
	lost      bool
	// stopped is why the server has ended the stay.
	stopped error
	// numbered are the tables seen so far, so that a number never comes to mean another.
	numbered []game.ID
	// answered is the last tournament table that the member was called to.
	answered game.ID
	errand   *Errand
	// leaving says that leave waits for a yes. Any other line drops it.
	leaving bool
}

// An Errand is a table to go to: one that is there, or else a new one.
type Errand struct {
	Table game.ID
	Watch bool
	Open  *api.NewGame
}

// Enter follows a room until the context ends, so that the member is there even while at a table.
func (r *Room) Enter(ctx context.Context, id game.ID) { r.news = r.Client.FollowRoom(ctx, id) }

// Stay returns when the member goes to a table, or with nil when they go away.
func (r *Room) Stay(ctx context.Context) (*Errand, error) {
	if r.errand, r.leaving = nil, false; r.told != nil && r.stopped == nil && !r.calls() && ctx.Err() == nil {
		r.Screen.Say("", screen.Strong(screen.Text("terminal.room.back", "room", r.now.Name)))
	}
	for r.errand == nil && r.stopped == nil && ctx.Err() == nil {
		r.tell()
		if r.calls() {
			r.answered = r.now.MyTable.Id
			r.Screen.Say("", screen.Alert(screen.Text("terminal.room.called")))
			return &Errand{Table: r.answered}, nil
		}
		r.Screen.Offer(offersOf(r.commands(ctx, ""))...)
		select {
		case <-ctx.Done():
		case item := <-r.news:
			r.report(item)
		case line, ok := <-r.lines():
			if !ok || errors.Is(r.hear(ctx, line), view.ErrQuit) {
				return nil, nil
			}
		}
	}
	return r.errand, r.stopped
}

// lines is nil until there is a room to show. A script's lines wait while the connection is lost.
func (r *Room) lines() <-chan string {
	if r.now == nil || (r.lost && !r.Screen.Typed) {
		return nil
	}
	return r.Screen.Lines()
}

// updates is nil for a table that was not reached through a room.
func (r *Room) updates() <-chan api.News {
	if r == nil {
		return nil
	}
	return r.news
}

func (r *Room) learn(news api.News) {
	switch news := news.(type) {
	case api.Room:
		r.now, r.lost = &news, false
		// The server lists the newest first.
		opened := slices.Clone(news.Tables)
		slices.Reverse(opened)
		for _, table := range append(opened, r.tables()...) {
			if !slices.Contains(r.numbered, table.Id) {
				r.numbered = append(r.numbered, table.Id)
			}
		}
	case api.Lost:
		r.lost = true
	case api.Stopped:
		if r.stopped = news.Err; game.CodeOf(news.Err) == game.NotFound {
			r.stopped = screen.Problem("terminal.room.gone")
		}
	}
}

// report is learn for a member who is not at a table, which would speak of the connection itself.
func (r *Room) report(news api.News) {
	wasLost := r.lost
	r.learn(news)
	switch {
	case r.lost && !wasLost:
		r.Screen.Warn("terminal.lost")
	case wasLost && !r.lost:
		r.Screen.Say(screen.Good(screen.Text("terminal.reconnected")))
	}
}

// calls says that a tournament's table waits, to which the member has not been sent.
func (r *Room) calls() bool {
	return r != nil && r.now != nil && r.now.MyTable != nil && r.now.MyTable.Reserved && r.now.MyTable.Id != r.answered
}

// callsFrom says that the member should leave a table for the tournament's. One who is there already has answered.
func (r *Room) callsFrom(table game.ID) bool {
	if r.calls() && r.now.MyTable.Id == table {
		r.answered = table
	}
	return r.calls()
}

// tables are those that wait or run, the tournament's too, by number.
func (r *Room) tables() (tables []api.RoomTable) {
	if r.now == nil {
		return nil
	}
	tables = slices.Clone(r.now.Tables)
	if r.now.Tournament != nil {
		tables = append(tables, r.now.Tournament.Progress...)
	}
	slices.SortStableFunc(tables, func(a, b api.RoomTable) int { return r.number(a) - r.number(b) })
	return slices.DeleteFunc(tables, func(t api.RoomTable) bool {
		return t.Status != api.GameStatusWaiting && t.Status != api.GameStatusPlaying
	})
}

func (r *Room) number(table api.RoomTable) int { return slices.Index(r.numbered, table.Id) + 1 }

func (r *Room) commands(ctx context.Context, text string) []command {
	var numbers, kinds []string
	for _, table := range r.tables() {
		numbers = append(numbers, strconv.Itoa(r.number(table)))
	}
	for _, kind := range r.Kinds {
		kinds = append(kinds, strings.ToLower(strings.ReplaceAll(kind.Title().In(screen.Language), " ", "-")))
	}
	shows := func(show func()) func() error { return func() error { show(); return nil } }
	return []command{
		{name: "tables", listed: true, run: shows(r.showTables)},
		{name: "sit", listed: true, argument: true, choices: numbers, run: func() error { return r.goTo(text, false) }},
		{name: "watch", listed: true, argument: true, choices: numbers, run: func() error { return r.goTo(text, true) }},
		{name: "open", listed: true, argument: true, choices: kinds, run: func() error { return r.open(text, kinds) }},
		{name: "members", listed: true, run: shows(r.showMembers)},
		{name: "standings", listed: true, run: shows(r.showStandings)},
		{name: "say", argument: true, offline: true, run: func() error { return screen.Problem("terminal.room.no-chat") }},
		{name: "device", listed: true, run: func() error { return ShowDeviceCode(ctx, r.Screen, r.Client) }},
		{name: "leave", listed: true, run: func() error { return r.leave(ctx) }},
		{name: "help", listed: true, offline: true, run: shows(func() { r.help(ctx, kinds) })},
		{name: "quit", listed: true, offline: true, run: func() error { return view.ErrQuit }},
	}
}

// hear complains of whatever goes wrong, and returns it.
func (r *Room) hear(ctx context.Context, line string) (err error) {
	r.Screen.Accept(line)
	r.leaving = r.leaving && view.IsYes(line)
	switch c, found := find(line, func(text string) []command { return r.commands(ctx, text) }); {
	case r.leaving:
		err = r.leave(ctx)
	case line == "", view.IsNo(line):
	case !found:
		err = screen.Problem("terminal.not-a-command", "text", game.Quote(line))
	case r.lost && !c.offline:
		err = errOffline
	default:
		err = c.run()
	}
	if err != nil && !errors.Is(err, view.ErrQuit) && ctx.Err() == nil {
		r.Screen.Complain(err)
	}
	return err
}

func (r *Room) help(ctx context.Context, kinds []string) {
	var rows [][]string
	for _, c := range r.commands(ctx, "") {
		if c.listed {
			rows = append(rows, screen.Cells("terminal.room.command."+string(c.name), "command", c.name.Word(), "games", words.ListOf(kinds)))
		}
	}
	r.Screen.Columns(rows)
}

// goTo needs no number for the member's own table, or for the only one.
func (r *Room) goTo(number string, watch bool) error {
	tables := slices.DeleteFunc(r.tables(), func(t api.RoomTable) bool { return number != "" && number != strconv.Itoa(r.number(t)) })
	if number == "" && !watch && r.now.MyTable != nil {
		tables = []api.RoomTable{*r.now.MyTable}
	}
	if len(tables) != 1 {
		r.showTables()
		return screen.Problem("terminal.room.which-table")
	}
	r.errand = &Errand{Table: tables[0].Id, Watch: watch}
	return nil
}

func (r *Room) open(name string, kinds []string) error {
	i := slices.IndexFunc(r.Kinds, func(kind game.Kind) bool {
		return name == "" || screen.Find([]string{string(kind), kind.Title().In(screen.Language)}, name) >= 0
	})
	if i < 0 {
		return screen.Problem("terminal.room.no-game", "name", game.Quote(name), "games", words.ListOf(kinds))
	}
	table, err := r.now.NewGame(r.Kinds[i])
	if err == nil {
		r.errand = &Errand{Open: &table}
	}
	return err
}

// leave asks a person first, who may have meant it for a table that has just ended.
func (r *Room) leave(ctx context.Context) error {
	if r.Screen.Typed && !r.leaving {
		r.leaving = true
		r.Screen.Ask(screen.Text("terminal.room.leave-question", "room", r.now.Name))
		return nil
	}
	r.leaving = false
	if _, err := api.LeaveRoom(ctx, r.Client, r.now.Id); err != nil && game.CodeOf(err) != game.NotFound {
		return err
	}
	r.Screen.Tell("terminal.room.left")
	return view.ErrQuit
}
