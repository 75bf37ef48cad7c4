package remote

import (
	"slices"
	"strconv"
	"strings"

	"cardroom/cli/api"
	"cardroom/cli/screen"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// tell says what has changed since the member last saw the room.
func (r *Room) tell() {
	before, now := r.told, r.now
	r.told = now
	switch before {
	case now:
		return
	case nil:
		r.welcome()
		return
	}
	for _, member := range absentFrom(before.Members, now.Members) {
		r.Screen.Tell("terminal.room.joins", "name", member.Name)
	}
	for _, member := range absentFrom(now.Members, before.Members) {
		r.Screen.Tell("terminal.room.leaves", "name", member.Name)
	}
	for _, table := range slices.Backward(now.Tables) {
		known := slices.ContainsFunc(before.Tables, func(other api.RoomTable) bool { return other.Id == table.Id })
		if !known && table.Status == api.GameStatusWaiting && !r.mine(table) {
			r.Screen.Say(screen.Text("terminal.room.opened", "number", r.number(table), "game", table.Kind.Title(), "names", namesAt(table)))
		}
	}
	if t, was := now.Tournament, before.Tournament; t != nil && (was == nil || was.Id != t.Id || was.Round != t.Round || was.RoundOver != t.RoundOver || was.Finished != t.Finished) {
		r.showTournament(t.RoundOver)
	}
}

// absentFrom returns those of some members that a list lacks.
func absentFrom(list, some []api.Member) []api.Member {
	return slices.DeleteFunc(slices.Clone(some), func(m api.Member) bool {
		return slices.ContainsFunc(list, func(other api.Member) bool { return other.Id == m.Id })
	})
}

func (r *Room) mine(table api.RoomTable) bool {
	return r.now.MyTable != nil && r.now.MyTable.Id == table.Id
}

func namesAt(table api.RoomTable) (names words.List) {
	for _, seat := range table.Seats {
		names = append(names, seat.Name)
	}
	return names
}

func (r *Room) welcome() {
	title := screen.Text("terminal.room.title", "room", r.now.Name, "count", len(r.now.Members))
	r.Screen.Say(screen.Strong(title) + " " + screen.Text("terminal.type-help"))
	if t := r.now.Tournament; t != nil && !t.Finished {
		r.showTournament(t.RoundOver)
	}
	if !r.calls() {
		r.showTables()
	}
}

func (r *Room) showTables() {
	var rows [][]string
	for _, table := range r.tables() {
		names := namesAt(table)
		state := screen.Text("terminal.room.running", "names", names)
		switch {
		case r.mine(table):
			state = screen.Text("terminal.room.yours", "names", names)
		case table.Reserved:
			state = screen.Text("terminal.room.reserved", "names", names)
		case table.Status == api.GameStatusWaiting:
			state = screen.Text("terminal.room.free", "count", table.SeatCount-len(table.Seats), "names", names)
		}
		rows = append(rows,
			[]string{strconv.Itoa(r.number(table)), table.Kind.Title().In(screen.Language), state},
			[]string{"", "", screen.Faint(strings.Join(table.Summary, ", "))})
	}
	if rows == nil {
		r.Screen.Tell("terminal.room.no-tables")
	}
	r.Screen.Columns(rows)
}

func (r *Room) label(id game.ID, name string) string {
	if id == r.now.Me.Id {
		return screen.Text("terminal.room.you", "name", name)
	}
	return name
}

func (r *Room) showMembers() {
	row := func(label string, here, organiser bool) []string {
		return []string{label, screen.Text("terminal.room.here", "count", here), screen.Text("terminal.room.organiser", "count", organiser)}
	}
	var rows [][]string
	for _, member := range r.now.Members {
		rows = append(rows, row(r.label(member.Id, member.Name), member.Here, member.Organiser))
	}
	for _, organiser := range r.now.Organisers {
		if !organiser.Plays {
			rows = append(rows, row(organiser.Name, organiser.Here, true))
		}
	}
	r.Screen.Columns(rows)
	r.Screen.Tell("terminal.room.code", "code", r.now.Code)
}

func (r *Room) showStandings() {
	r.Screen.Say(screen.Strong(screen.Text("terminal.room.all-time")))
	r.rank(r.now.Standings)
	if r.now.Season > 1 {
		r.Screen.Say(screen.Strong(screen.Text("terminal.room.season", "season", r.now.Season)))
		r.rank(r.now.SeasonStandings)
	}
	if r.now.Tournament != nil {
		r.showTournament(true)
	}
}

func (r *Room) showTournament(withStandings bool) {
	t := r.now.Tournament
	heading := screen.Text("terminal.room.round", "game", t.Kind.Title(), "round", t.Round, "rounds", t.Rounds)
	if t.Finished {
		heading = screen.Text("terminal.room.tournament-over", "game", t.Kind.Title())
	} else if t.RoundOver {
		heading = screen.Text("terminal.room.round-over", "game", t.Kind.Title(), "round", t.Round, "rounds", t.Rounds)
	}
	r.Screen.Say(screen.Strong(heading))
	if withStandings {
		r.rank(t.Standings)
	}
}

func (r *Room) rank(standings []api.Standing) {
	rows := [][]string{screen.Cells("terminal.room.standings")}
	for _, s := range standings {
		rows = append(rows, []string{
			strconv.Itoa(s.Place), r.label(s.Member.Id, s.Member.Name), strconv.FormatFloat(s.Points, 'f', 0, 64), strconv.Itoa(s.Wins), strconv.Itoa(s.Games),
		})
	}
	r.Screen.Columns(rows)
}
