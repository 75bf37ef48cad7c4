package room

import (
	"sync"
	"time"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger"
	"cardroom/domain/table"
)

// A Person is what a room knows of one of its people. It has nothing that leads to their guest.
type Person struct {
	ID, Name                               string
	Plays, Organiser, Muted, Removed, Here bool
}

func (m Member) person(here bool) Person {
	return Person{ID: m.ID, Name: m.Name, Plays: m.Plays, Organiser: m.Organiser, Muted: m.Muted, Removed: m.Removed, Here: here && m.In()}
}

// An Outline is a room in brief, for one of its people.
type Outline struct {
	ID      game.ID
	Name    string
	Me      Person
	MayChat bool
}

// Shared is what everyone in a room may know of it. It is built once for them all.
type Shared struct {
	ID                         game.ID
	Name, Code                 string
	Locked, Chat               bool
	Members, Organisers        []Person
	Tables                     []table.Shared
	RecentGames                []ledger.Result
	HouseRules                 []HouseRules
	DeckIDs                    []string
	Standings, SeasonStandings []Standing
	Season                     int
	SeasonBegan                time.Time
	Tournament                 *TournamentView

	facts
	departed []Person
	offered  func() []deck.Card
	// due has the table at which each guest is due or playing.
	due map[guest.ID]*table.Shared
}

// A TournamentView is a tournament as it stands.
type TournamentView struct {
	ID                                 game.ID
	Kind                               game.Kind
	Round, Rounds                      int
	Final, RoundOver, Called, Finished bool
	Progress                           []table.Shared
	Playing, Resting                   []string
	Standings                          []Standing
}

// A View is a room as one of its people sees it.
type View struct {
	*Shared
	Me       Person
	Departed []Person
	MyTable  *table.Shared

	// before is the view that a watcher had, and progress whether they follow moves.
	before   *View
	progress bool
}

func (s *Shared) viewFor(caller guest.ID) (*View, error) {
	if s == nil {
		return nil, ErrNoSuchRoom
	}
	me, err := s.room.caller(caller)
	if err != nil {
		return nil, err
	}
	view := &View{Shared: s, Me: me.person(s.here[caller]), MyTable: s.due[caller]}
	if me.Organiser {
		view.Departed = s.departed
	}
	return view, nil
}

func (f facts) share() *Shared {
	r := f.room
	s := &Shared{
		ID: r.ID, Name: r.Name, Code: r.Code.Shown(), Locked: r.Locked, Chat: !r.NoChat, RecentGames: f.recent,
		HouseRules: r.HouseRules, DeckIDs: r.Decks, Season: r.Season, SeasonBegan: r.SeasonBegan,
		facts: f, offered: sync.OnceValue(r.measuredOffers), due: map[guest.ID]*table.Shared{},
	}
	for _, m := range r.People {
		person := m.person(f.here[m.Guest])
		if m.Plays {
			s.Members = append(s.Members, person)
		}
		if m.Organiser {
			s.Organisers = append(s.Organisers, person)
		}
		if !m.In() {
			s.departed = append(s.departed, person)
		}
	}
	s.Standings, s.SeasonStandings = rank(s.Members, r.sum(f.totals)), rank(s.Members, r.sum(f.seasonTotals))
	for _, id := range f.activity.Open {
		// A rematch is nobody's until someone sits down at it.
		if t := f.tables[id]; t != nil && !t.Reserved && len(t.Seats) > 0 && len(s.Tables) < mostTables {
			s.Tables = append(s.Tables, *t)
		}
	}
	for g, id := range f.activity.Seated {
		s.due[g] = f.tables[id]
	}
	if r.Tournament != nil {
		s.shareTournament()
	}
	return s
}

func (s *Shared) shareTournament() {
	t, members := s.room.Tournament, s.room.membersByGuest()
	over := t.present().over(s.scores)
	s.Tournament = &TournamentView{
		ID: t.ID, Kind: t.Kind, Round: len(t.Drawn), Rounds: t.Rounds, Final: t.Final, RoundOver: over, Called: t.Called,
		Finished: over && t.lastRound(), Resting: t.Resting, Standings: rank(s.Members, s.room.tournamentTotals(s.scores)),
	}
	for _, pairing := range t.present().Tables {
		at := s.tables[pairing.ID]
		if at != nil {
			s.Tournament.Progress = append(s.Tournament.Progress, *at)
		}
		for _, person := range pairing.People {
			if id, known := members[person.ID]; known {
				s.Tournament.Playing = append(s.Tournament.Playing, id)
			}
			if at != nil && at.Expects(person.ID) {
				s.due[person.ID] = at
			}
		}
	}
}
