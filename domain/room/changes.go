package room

import (
	"reflect"
	"slices"

	"cardroom/domain/ledger"
	"cardroom/domain/table"
)

// Changes turn a room's long lists, as a watcher has them, into the present ones. Each is nil if its list is as it was.
type Changes struct {
	Members, Organisers, Departed                   *MemberChanges
	Tables, Progress                                *TableChanges
	RecentGames                                     *GameChanges
	Standings, SeasonStandings, TournamentStandings *StandingChanges
	Playing, Resting, DeckIDs                       []string
	HouseRules                                      []HouseRules
}

// listChanges are those of one list, whose rows have ids.
type listChanges[Row any] struct {
	// Order has the id of every row. It is nil if that is as it was.
	Order []string
	// Changed are the rows that are new or differ.
	Changed []Row
}

type (
	// MemberChanges are by a member's id.
	MemberChanges listChanges[Person]
	// TableChanges are by a table's id.
	TableChanges listChanges[table.Shared]
	// GameChanges are by a game's id.
	GameChanges listChanges[ledger.Result]
	// StandingChanges are by a member's id. One result moves most places, so those are apart.
	StandingChanges struct {
		Order   []string
		Changed []Standing
		Places  []int
	}
)

// Changes are since the watcher's last view, and otherwise since a room with nothing in it.
func (v *View) Changes() *Changes {
	was := v.before
	if was == nil {
		was = &View{Shared: &Shared{}}
	}
	then, now := was.tournament(), v.tournament()
	return &Changes{
		Members: memberChanges(was.Members, v.Members), Organisers: memberChanges(was.Organisers, v.Organisers),
		Departed: memberChanges(was.Departed, v.Departed),
		Tables:   v.tableChanges(was.Tables, v.Tables), Progress: v.tableChanges(then.Progress, now.Progress),
		RecentGames: gameChanges(was.RecentGames, v.RecentGames),
		Standings:   standingChanges(was.Standings, v.Standings), SeasonStandings: standingChanges(was.SeasonStandings, v.SeasonStandings),
		TournamentStandings: standingChanges(then.Standings, now.Standings),
		Playing:             ifChanged(then.Playing, now.Playing), Resting: ifChanged(then.Resting, now.Resting),
		DeckIDs: ifChanged(was.DeckIDs, v.DeckIDs), HouseRules: ifChanged(was.HouseRules, v.HouseRules),
	}
}

// Rows is about how many Changes compares.
func (v *View) Rows() int {
	return len(v.Members) + len(v.Departed) + len(v.Tables) + len(v.tournament().Progress) + len(v.RecentGames) + 3*len(v.Standings)
}

func (s *Shared) tournament() *TournamentView {
	if s.Tournament == nil {
		return &TournamentView{}
	}
	return s.Tournament
}

func memberChanges(was, now []Person) *MemberChanges {
	return (*MemberChanges)(changesOf(was, now, func(p *Person) string { return p.ID }, func(a, b *Person) bool { return *a == *b }))
}

func (v *View) tableChanges(was, now []table.Shared) *TableChanges {
	same := func(a, b *table.Shared) bool { return a.Revision == b.Revision || !v.progress && a.SameButForPlay(b) }
	return (*TableChanges)(changesOf(was, now, func(t *table.Shared) string { return string(t.ID) }, same))
}

func gameChanges(was, now []ledger.Result) *GameChanges {
	same := func(a, b *ledger.Result) bool { return reflect.DeepEqual(a, b) }
	return (*GameChanges)(changesOf(was, now, func(r *ledger.Result) string { return string(r.ID) }, same))
}

func standingChanges(was, now []Standing) *StandingChanges {
	same := func(a, b *Standing) bool {
		return a.Member == b.Member && a.Games == b.Games && a.Wins == b.Wins && a.Points == b.Points
	}
	placeOf := func(s *Standing) int { return s.Place }
	changes := StandingChanges{Places: ifChanged(each(was, placeOf), each(now, placeOf))}
	if rows := changesOf(was, now, func(s *Standing) string { return s.Member.ID }, same); rows != nil {
		changes.Order, changes.Changed = rows.Order, rows.Changed
	} else if changes.Places == nil {
		return nil
	}
	return &changes
}

func changesOf[Row any](was, now []Row, idOf func(*Row) string, same func(a, b *Row) bool) *listChanges[Row] {
	held := make(map[string]*Row, len(was))
	for i := range was {
		held[idOf(&was[i])] = &was[i]
	}
	var changes listChanges[Row]
	if before, order := each(was, idOf), each(now, idOf); !slices.Equal(before, order) {
		changes.Order = order
	}
	for i := range now {
		if old := held[idOf(&now[i])]; old == nil || !same(old, &now[i]) {
			changes.Changed = append(changes.Changed, now[i])
		}
	}
	if changes.Order == nil && changes.Changed == nil {
		return nil
	}
	return &changes
}

// ifChanged returns nil for a list that is as it was, and never for another.
func ifChanged[T any](was, now []T) []T {
	if len(was)+len(now) == 0 || reflect.DeepEqual(was, now) {
		return nil
	}
	return append([]T{}, now...)
}

func each[Row, T any](rows []Row, of func(*Row) T) []T {
	values := make([]T, len(rows))
	for i := range rows {
		values[i] = of(&rows[i])
	}
	return values
}

// An Interest is as much of a room as a watcher cares for.
type Interest string

// The interests.
const (
	Whole          Interest = "whole"
	OwnPart        Interest = "own"
	SharedDeckPart Interest = "shared-deck"
)

func (i Interest) sameIn(a, b *View) bool {
	switch i {
	case OwnPart:
		idOf := func(t *table.Shared) (id ID) {
			if t != nil {
				id = t.ID
			}
			return id
		}
		return a.Name == b.Name && a.Chat == b.Chat && a.Me == b.Me && idOf(a.MyTable) == idOf(b.MyTable)
	case SharedDeckPart:
		return a.room.Mark == b.room.Mark
	default:
		return false
	}
}
