package graph_test

import (
	"context"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/db/dbtest"
	"cardroom/domain/game"
	"cardroom/domain/room"
	"cardroom/domain/table"
	"cardroom/graph/apitest"
)

func TestMembersAreToldOfTablesAndArrivalsOnAnyServerUntilTheyAreRemoved(t *testing.T) {
	onEach(t, func(s *server) {
		c, other := s.club("Ann", "Bo"), start(s.TB, s.location)
		bo := c.members[1]
		bo.URL = other.URL
		socket := s.socket(bo.Connect(s.Context()))
		require.NoError(s, socket.Begin(s.Context(), "1", `subscription($id:ID!){roomUpdated(id:$id){members{here} tables{status}}}`, vars{"id": c.id}))
		told := func(want string) {
			var room any
			require.NoError(s, socket.Next(s.Context(), &room))
			require.JSONEq(s, want, string(game.JSON(room)))
		}
		told(`{"members":[{"here":false},{"here":false}],"tables":[]}`)
		c.open(quick, c.members[0])
		require.NoError(s, other.resolver.House.Sweep(s.Context()))
		told(`{"members":[{"here":false},{"here":true}],"tables":[{"status":"WAITING"}]}`)
		c.shows(c.organiser, `members{here}`, `{"members":[{"here":false},{"here":true}]}`)

		c.organise("removeMember", `memberId:"3"`)
		require.NoError(s, other.resolver.House.Sweep(s.Context()))
		require.Equal(s, game.NotFound, game.CodeOf(socket.Next(s.Context(), nil)))
	})
}

func TestAMemberWhoFollowsAPartOfARoomHearsOfNothingElse(t *testing.T) {
	c := startOnSQLite(t).club("Ann")
	watch := func(part room.Interest) *room.Watch {
		ann, err := c.resolver.Guests.Identify(t.Context(), c.members[0].Token)
		require.NoError(t, err)
		w, err := c.resolver.House.Watch(t.Context(), room.ID(c.id), ann, false, part, func() {})
		require.NoError(t, err)
		t.Cleanup(w.Close)
		return w
	}
	watches := []*room.Watch{watch(room.Whole), watch(room.OwnPart), watch(room.SharedDeckPart)}
	told := func() (news []bool) {
		require.NoError(t, c.resolver.House.Sweep(t.Context()))
		for _, w := range watches {
			_, changed := w.Next()
			news = append(news, changed)
		}
		return news
	}
	require.Equal(t, []bool{true, true, true}, told())
	bo := c.join("Bo")
	require.Equal(t, []bool{true, false}, told()[:2])
	id := c.open(quick, bo)
	require.Equal(t, []bool{true, false, false}, told())
	c.ok(c.members[0].Join(t.Context(), id))
	require.Equal(t, []bool{true, true, false}, told())
	c.organise("changeMember", `memberId:"2",muted:true`)
	require.Equal(t, []bool{true, true}, told()[:2])
	c.organise("startSharedDeck", `name:"Pets",categories:[{name:"Legs"}]`)
	require.Equal(t, []bool{true, false, true}, told())
}

// slow is a store that reads a venue's tables only once it is let go.
type slow struct {
	room.Store
	venue        atomic.Value
	entered, let chan struct{}
}

func (s *slow) Activity(ctx context.Context, venue table.Venue) (room.Activity, error) {
	if s.venue.Load() == venue {
		s.entered <- struct{}{}
		<-s.let
	}
	return s.Store.Activity(ctx, venue)
}

func TestASlowRoomHoldsUpNoOtherRoomsWatchers(t *testing.T) {
	store := &slow{entered: make(chan struct{}), let: make(chan struct{})}
	s := startOnSQLite(t, func(s *server) {
		store.Store = dbtest.Open(t, s.location)
		s.resolver.House = room.NewHouse(room.NewRegister(store), s.resolver.Hall, s.resolver.Now)
	})
	watch := func(c *club) apitest.Socket {
		socket := s.socket(c.organiser.Connect(t.Context()))
		require.NoError(t, socket.Begin(t.Context(), "1", `subscription($id:ID!){roomUpdated(id:$id){locked}}`, vars{"id": c.id}))
		require.NoError(t, socket.Next(t.Context(), new(any)))
		return socket
	}
	stuck, other := s.club(), s.club()
	watch(stuck)
	store.venue.Store(table.Venue(stuck.id))
	swept := make(chan error)
	go func() { swept <- s.resolver.House.Sweep(t.Context()) }()
	<-store.entered

	socket := watch(other)
	other.organise("changeRoom", "locked:true")
	require.NoError(t, s.resolver.House.Sweep(t.Context()))
	var told struct{ Locked bool }
	require.NoError(t, socket.Next(t.Context(), &told))
	require.True(t, told.Locked)
	close(store.let)
	require.NoError(t, <-swept)
}

func TestARoomsChangesAreSinceTheLastUpdateThatWasSent(t *testing.T) {
	c := startOnSQLite(t).club()
	watch, err := c.resolver.House.Watch(t.Context(), room.ID(c.id), c.idOf(c.organiser), false, room.OwnPart, func() {})
	require.NoError(t, err)
	defer watch.Close()
	next := func(due bool) *room.View {
		require.NoError(t, c.resolver.House.Sweep(t.Context()))
		view, sent := watch.Next()
		require.Equal(t, due, sent)
		return view
	}
	next(true)
	c.join("Ann")
	next(false)
	c.organise("changeRoom", `name:"Guild"`)
	members := next(true).Changes().Members
	require.NotNil(t, members)
	require.Equal(t, []string{"2"}, members.Order)
}
