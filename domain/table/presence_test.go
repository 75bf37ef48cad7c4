package table_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/table"
)

const standInAfter = 3 * time.Second

func unclocked(request table.Request) table.Request {
	request.TurnSeconds = new(0)
	return request
}

func listed(origin table.Origin) table.Request {
	request := shuffled(3)
	request.Listed, request.Origin = true, origin
	return request
}

// passOn lets time go by on several servers, in steps that let them store whom they see.
func passOn(d time.Duration, servers ...*room) {
	for ; d > 0; d -= 10 * time.Second {
		servers[0].pass(min(d, 10*time.Second) - time.Second)
		for _, server := range servers[1:] {
			server.Sweep()
		}
	}
}

func (r *room) absent(id game.ID) []int {
	seats, err := r.WatchAbsent(r.Context(), id, func() {})
	require.NoError(r, err)
	defer seats.Close()
	absent, _ := seats.Next()
	return absent
}

func TestAPlayerIsPresentWhileWatchingOnAnyServerAndForAMinuteAfterACall(t *testing.T) {
	inRoom(t, func(r *room) {
		id, far := r.sit(unclocked(shuffled(3)), r.ann, r.bo, r.cyd), r.another()
		page := far.watch(id, r.ann)
		passOn(50*time.Second, r, far)
		far.view(id, r.bo)
		require.Empty(r, r.absent(id))
		passOn(50*time.Second, r, far)
		require.Equal(r, []int{2}, r.absent(id))

		page.Close()
		passOn(50*time.Second, r, far)
		require.Equal(r, []int{1, 2}, r.absent(id))
		passOn(20*time.Second, r, far)
		require.Equal(r, []int{0, 1, 2}, r.absent(id))
		require.Empty(r, r.another().absent(id), "after a restart, everyone has a minute to come back")
	})
}

func TestAnyoneSeatedCanHaveABotPlayForTheAbsentUntilTheyReturn(t *testing.T) {
	inRoom(t, func(r *room) {
		id, far := r.sit(unclocked(barren()), r.ann, r.bo), r.another()
		r.refused(game.Forbidden)(r.StandIn(r.Context(), id, r.bo.ID, 0))
		r.pass(time.Minute)
		r.refused(game.Forbidden)(r.StandIn(r.Context(), id, r.cyd.ID, 0))
		r.refused(game.BadInput)(r.StandIn(r.Context(), id, r.bo.ID, 2))
		r.refused(game.StaleVersion)(r.StandIn(r.Context(), id, r.bo.ID, 1))
		for range 2 {
			require.True(r, r.ok(r.StandIn(r.Context(), id, r.bo.ID, 0)).Seats[0].StandIn)
		}
		r.pass(standInAfter)
		require.Equal(r, []string{"A bot plays for Ann until they are back.", "A bot plays the turn for Ann."}, r.story(id, r.bo, 2)[:2])
		for range 3 {
			r.move(id, r.bo, "draw")
		}
		r.pass(standInAfter)
		require.Equal(r, 9, r.spectate(id).Version)

		view := far.view(id, r.ann)
		require.False(r, view.Seats[0].StandIn)
		require.NotNil(r, view.Hand)
		for range 3 {
			r.move(id, r.bo, "draw")
		}
		r.pass(30 * time.Second)
		require.Equal(r, 12, r.spectate(id).Version, "she is waited for again")
	})
}

func TestAStandInThatAnotherServerGrantedTooSoonIsUndone(t *testing.T) {
	inRoom(t, func(r *room) {
		id, far := r.sit(unclocked(barren()), r.ann, r.bo), r.another()
		r.pass(time.Minute)
		far.watch(id, r.ann)
		r.ok(r.StandIn(r.Context(), id, r.bo.ID, 0))
		far.spectate(id)
		far.Sweep()
		require.False(r, r.spectate(id).Seats[0].StandIn)
	})
}

func TestAfterTwoTimeOutsInARowTurnsArePlayedWithinSecondsUntilThePlayerReturns(t *testing.T) {
	inRoom(t, func(r *room) {
		// Twenty cards that do not fit: enough for six turns of three draws.
		request := barren()
		request.Setup.Deals = []byte(`[{"hands":[["3H"],["4H"]],"top":"7C","stock":["3S","4S","5S","6S","9S","10S","3D","4D","5D","6D","9D","10D",
			"JD","JS","JH","KD","KS","KH","5H","6H","9H","KC"]}]`)
		id := r.sit(request, r.ann, r.bo)
		r.watch(id, r.ann)
		for _, allowed := range []time.Duration{turn, turn, standInAfter} {
			require.Equal(r, r.now().Add(allowed), *r.spectate(id).Deadline)
			r.pass(allowed)
			for range 3 {
				r.move(id, r.bo, "draw")
			}
		}
		r.pass(0)
		view := r.ok(r.Resume(r.Context(), id, r.ann.ID))
		require.Equal(r, r.now().Add(turn), *view.Deadline)
		require.Equal(r, []string{"You are back."}, r.story(id, r.ann, view.Revision-1))
	})
}

func TestHostingPassesFromSomeoneAbsentToSomeonePresent(t *testing.T) {
	inRoom(t, func(r *room) {
		id, far := r.sit(shuffled(4), r.ann, r.bo, r.cyd), r.another()
		page := far.watch(id, r.cyd)
		passOn(50*time.Second, far)
		require.Equal(r, game.Seat(0), r.spectate(id).Host)
		passOn(20*time.Second, far)
		require.Equal(r, []string{"Cyd is now the host."}, r.story(id, r.ann, 3))
		r.refused(game.Forbidden)(r.Start(r.Context(), id, r.ann.ID, ""))

		page.Close()
		passOn(5*time.Minute, r, far)
		require.Equal(r, table.Playing, r.ok(r.Start(r.Context(), id, r.bo.ID, "")).Status, "a call is enough")
	})
}

func (r *room) lobby() (ids []game.ID) {
	tables, err := r.Lobby(r.Context(), guest.Nobody)
	require.NoError(r, err)
	for _, view := range tables {
		ids = append(ids, view.ID)
	}
	return ids
}

func TestTheLobbyShowsOnlyTablesWithSomeonePresent(t *testing.T) {
	inRoom(t, func(r *room) {
		far := r.another()
		left, watched := r.sit(listed(""), r.ann), r.sit(listed(""), r.bo)
		require.ElementsMatch(r, []game.ID{left, watched}, far.lobby())
		r.watch(watched, r.bo)
		passOn(70*time.Second, r)
		require.Equal(r, []game.ID{watched}, far.lobby())
		r.view(left, r.ann)
		r.Sweep()
		require.Len(r, far.lobby(), 2)

		passOn(time.Hour, r)
		require.Empty(r, far.lobby(), "a page that was left open does not keep a table there")
	})
}

func TestNoGuestAndNoAddressTakesTheWholeLobby(t *testing.T) {
	inRoom(t, func(r *room) {
		oldest := r.sit(listed("home"), r.ann)
		r.pass(0)
		for range 5 {
			r.sit(listed("club"), r.bo)
		}
		require.Len(r, r.lobby(), 1+3)
		for i := range 30 {
			r.sit(listed("school"), r.guest(fmt.Sprint("Pupil ", i)))
		}
		require.Len(r, r.lobby(), 1+3+25)
		for i := range 30 {
			r.sit(listed("college"), r.guest(fmt.Sprint("Student ", i)))
		}
		require.Len(r, r.lobby(), 50)
		require.Equal(r, oldest, r.lobby()[49])
	})
}
