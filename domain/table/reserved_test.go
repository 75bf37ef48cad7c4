package table_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/table"
)

const startsAfter = 30 * time.Second

// A doorman lets in those whose names he has, and hears only the first of them.
type doorman struct {
	names   map[guest.ID]string
	speaker guest.ID
}

func (d doorman) Seats(_ context.Context, _ table.Venue, id guest.ID) (string, error) {
	if name, ok := d.names[id]; ok {
		return name, nil
	}
	return "", game.Refuse(game.Forbidden, "table.not-seated")
}

func (d doorman) Hears(_ context.Context, _ table.Venue, id guest.ID, _ bool) error {
	if id == d.speaker {
		return nil
	}
	return game.Refuse(game.Forbidden, "table.no-chat")
}

func inClub(t *testing.T, test func(*room)) {
	inRoom(t, func(r *room) {
		test(r.another(func(config *table.Config) {
			config.Doorman = doorman{names: map[guest.ID]string{r.ann.ID: "Ann A.", r.bo.ID: "Bo B."}, speaker: r.ann.ID}
		}))
	})
}

func (r *room) reserve(request table.Request, bots int, people ...guest.Guest) game.ID {
	r.Helper()
	reservation := table.Reservation{ID: game.NewID(), Venue: "club", Kind: request.Kind, Setup: request.Setup, People: people, Bots: bots}
	require.NoError(r, r.Reserve(r.Context(), reservation))
	require.NoError(r, r.Reserve(r.Context(), reservation), "it is safe to send again")
	return reservation.ID
}

func finished(view *table.Game) bool { return view.Status == table.Finished }

func TestAVenuesDoormanSaysWhoSitsAndWhoSpeaksAtItsTablesAndTheirRematches(t *testing.T) {
	inClub(t, func(r *room) {
		request := quick()
		request.Venue = "club"
		r.refused(game.Forbidden)(r.Create(r.Context(), r.cyd, request))
		id := r.sit(request, r.ann)
		r.refused(game.Forbidden)(r.Join(r.Context(), id, r.cyd, ""))
		r.refused(game.Forbidden)(r.List(r.Context(), id, r.ann.ID, true, nil))
		require.Equal(r, []string{"Ann A.", "Bo B."}, names(r.ok(r.Join(r.Context(), id, r.bo, ""))))

		r.ok(r.Say(r.Context(), id, r.ann.ID, "Hello", ""))
		r.refused(game.Forbidden)(r.Say(r.Context(), id, r.bo.ID, "Hello", ""))
		r.refused(game.Forbidden)(r.React(r.Context(), id, r.bo.ID, table.Wow, ""))

		r.playOut(id, r.ann, r.bo)
		require.Equal(r, table.Venue("club"), r.ok(r.Rematch(r.Context(), id, r.bo.ID, "")).Venue)
	})
}

func TestAReservedTableStartsWhenItsPeopleHaveSatAndHasNoHostOrRematch(t *testing.T) {
	inClub(t, func(r *room) {
		id := r.reserve(quick(), 0, r.ann, r.bo)
		require.Equal(r, game.NoSeat, r.ok(r.Join(r.Context(), id, r.ann, "")).Host)
		r.refused(game.Forbidden)(r.Join(r.Context(), id, r.cyd, ""))
		r.refused(game.Forbidden)(r.Start(r.Context(), id, r.ann.ID, game.Easy))
		require.Equal(r, table.Playing, r.ok(r.Join(r.Context(), id, r.bo, "")).Status)
		mine, err := r.GamesOf(r.Context(), r.bo.ID)
		require.NoError(r, err)
		require.Len(r, mine, 1)

		r.playOut(id, r.ann, r.bo)
		r.refused(game.Forbidden)(r.Rematch(r.Context(), id, r.ann.ID, ""))
		result, err := r.store.Result(r.Context(), id)
		require.NoError(r, err)
		require.Equal(r, []int{1, 2}, []int{result.Players[0].Place, result.Players[1].Place})
	})
}

func TestAReservedTableStartsWithoutALatecomerWhoThenTakesOver(t *testing.T) {
	inClub(t, func(r *room) {
		id := r.reserve(barren(), 0, r.ann, r.bo)
		r.ok(r.Join(r.Context(), id, r.bo, ""))
		r.pass(startsAfter - 2*time.Second)
		require.Equal(r, table.Waiting, r.spectate(id).Status)

		r.pass(time.Second)
		view := r.spectate(id)
		require.Equal(r, []string{"Bo", "Ann"}, names(view))
		require.True(r, view.Seats[1].StandIn)

		view = r.ok(r.Join(r.Context(), id, r.ann, "late"))
		require.Equal(r, game.Seat(1), view.MySeat)
		require.False(r, view.Seats[1].StandIn)
	})
}

func TestAPersonAloneWithABotAtAReservedTableHasAClockAndNoHints(t *testing.T) {
	inClub(t, func(r *room) {
		view := r.ok(r.Join(r.Context(), r.reserve(barren(), 1, r.ann), r.ann, ""))
		require.Equal(r, r.now().Add(turn), *view.Deadline)
		require.False(r, view.HintsAllowed)
	})
}

func TestAReservedTableNeverPauses(t *testing.T) {
	inClub(t, func(r *room) {
		id := r.reserve(barren(), 0, r.ann, r.bo)
		for _, g := range []guest.Guest{r.ann, r.bo} {
			r.ok(r.Join(r.Context(), id, g, ""))
			r.watch(id, g)
		}
		for range 3 {
			r.pass(turn)
		}
		view := r.spectate(id)
		require.Equal(r, 9, view.Version)
		require.False(r, view.Paused)
	})
}

func TestABotStandsInForAnAbsentPlayerAtAReservedTableUnasked(t *testing.T) {
	inClub(t, func(r *room) {
		id := r.reserve(barren(), 0, r.ann, r.bo)
		r.ok(r.Join(r.Context(), id, r.ann, ""))
		r.ok(r.Join(r.Context(), id, r.bo, ""))
		r.watch(id, r.ann)
		r.pass(turn)
		r.pass(0)
		view := r.spectate(id)
		require.Equal(r, game.Seat(1), view.Turn)
		require.True(r, view.Seats[1].StandIn)
	})
}

func TestAReservedTableReachesAResultWhoeverStaysAway(t *testing.T) {
	inClub(t, func(r *room) {
		long := shuffled(2)
		long.Setup.Options = []byte(`{"targetScore":200}`)
		unattended, left := r.reserve(long, 0, r.ann, r.bo), r.reserve(long, 0, r.ann, r.bo)
		r.ok(r.Join(r.Context(), left, r.ann, ""))
		r.ok(r.Leave(r.Context(), left, r.ann.ID))
		r.refused(game.Forbidden)(r.Join(r.Context(), left, r.ann, ""))
		r.ok(r.Join(r.Context(), left, r.bo, ""))
		r.ok(r.Leave(r.Context(), left, r.bo.ID))
		view := r.until(left, guest.Guest{}, finished)
		require.True(r, view.Seats[0].Left && view.Seats[1].Left)

		r.pass(startsAfter)
		r.pass(2 * time.Minute)
		r.until(unattended, guest.Guest{}, finished)
	})
}

func TestSomeoneWhoDeclinesOrNeverComesCountsAsHavingLeftAndKeepsTheirRating(t *testing.T) {
	inClub(t, func(r *room) {
		id := r.reserve(shuffled(3), 0, r.ann, r.bo, r.cyd)
		r.ok(r.Leave(r.Context(), id, r.cyd.ID))
		r.ok(r.Join(r.Context(), id, r.ann, ""))
		r.pass(startsAfter)
		r.ok(r.Leave(r.Context(), id, r.ann.ID))
		require.NoError(r, r.Finish(r.Context(), id))
		r.until(id, guest.Guest{}, finished)
		result, err := r.store.Result(r.Context(), id)
		require.NoError(r, err)
		for i, g := range []guest.Guest{r.cyd, r.ann, r.bo} {
			require.True(r, result.Players[i].Left)
			points, err := r.store.Ratings(r.Context(), g.ID, result.Kind, 10)
			require.NoError(r, err)
			require.Equal(r, g == r.ann, len(points) > 0, "only Ann gave a game up")
		}
	})
}

func TestFinishPlaysAReservedTableOutAndChangesNoRating(t *testing.T) {
	inClub(t, func(r *room) {
		waiting, playing := r.reserve(shuffled(2), 0, r.ann, r.bo), r.reserve(shuffled(2), 1, r.ann)
		r.ok(r.Join(r.Context(), playing, r.ann, ""))
		for _, id := range []game.ID{waiting, playing} {
			require.NoError(r, r.Finish(r.Context(), id))
			r.until(id, guest.Guest{}, finished)
			require.NoError(r, r.Finish(r.Context(), id))
		}
		points, err := r.store.Ratings(r.Context(), r.ann.ID, shuffled(2).Kind, 10)
		require.NoError(r, err)
		require.Empty(r, points)
		require.Equal(r, game.Forbidden, game.CodeOf(r.Finish(r.Context(), r.sit(quick(), r.ann, r.bo))))
	})
}
