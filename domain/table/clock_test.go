package table_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
	"cardroom/domain/table"
)

const (
	turn         = 60 * time.Second
	week         = 7 * 24 * time.Hour
	pollInterval = 2 * time.Second
)

func TestATurnsDeadlineIsTheSameOnEveryServerAndSurvivesItsOwnDraws(t *testing.T) {
	inRoom(t, func(r *room) {
		id, deadline, other := r.sit(barren(), r.ann, r.bo), r.now().Add(turn), r.another()
		r.pass(10 * time.Second)
		r.move(id, r.ann, "draw")
		require.Equal(r, &deadline, other.view(id, r.bo).Deadline)

		r.move(id, r.ann, "draw")
		require.Equal(r, r.now().Add(turn), *r.move(id, r.ann, "draw").Deadline)
	})
}

func TestATimeOutPlaysTheWholeTurnWithoutAnyoneOpeningTheGame(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(barren(), r.ann, r.bo)
		r.Close()
		restarted := r.another()
		restarted.pass(turn - 2*time.Second)
		require.Zero(r, r.view(id, r.ann).Version)

		restarted.pass(time.Second)
		view := r.view(id, r.ann)
		require.Equal(r, 3, view.Version)
		require.Equal(r, game.Seat(1), view.Turn)
		require.True(r, view.Seats[0].Away)
		require.Equal(r, []string{"Time is up, so the turn is played for you.", "You draw the 3S.", "You draw the 4S."}, r.story(id, r.ann, 2)[:3])

		for range 3 {
			r.move(id, r.bo, "draw")
		}
		require.False(r, r.move(id, r.ann, "draw").Seats[0].Away, "she can come back and play on")
	})
}

func TestATimeOutCallsTheLastCard(t *testing.T) {
	inRoom(t, func(r *room) {
		request := quick()
		request.Setup.Options = []byte(`{"lastCardCall":true}`)
		id := r.sit(request, r.ann, r.bo)
		r.pass(turn)
		require.Contains(r, r.story(id, r.ann, 2), `You play the 5C and call "last card".`)
	})
}

func TestWhenEveryoneHasTimedOutInARowTheGameWaits(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(barren(), r.ann, r.bo)
		for range 5 {
			r.pass(turn)
		}
		view := r.another().view(id, r.bo)
		require.Equal(r, 6, view.Version)
		require.True(r, view.Paused)
		require.Nil(r, view.Deadline)

		// It is Ann's turn, and Bo must not be left waiting for her.
		view = r.ok(r.Resume(r.Context(), id, r.bo.ID))
		require.Equal(r, r.now().Add(turn), *view.Deadline)
		r.pass(turn)
		require.Equal(r, game.Seat(1), r.view(id, r.bo).Turn)
	})
}

func TestNobodyIsHurriedAloneWithBotsOrWithTheClockOff(t *testing.T) {
	inRoom(t, func(r *room) {
		hasty, off := barren(), barren()
		hasty.TurnSeconds, off.TurnSeconds = new(1), new(0)
		alone, leftAlone := r.sit(hasty, r.ann), r.sit(hasty, r.ann, r.bo)
		r.ok(r.Start(r.Context(), alone, r.ann.ID, game.Easy))
		r.ok(r.Leave(r.Context(), leftAlone, r.bo.ID))
		ids := []game.ID{alone, leftAlone, r.sit(off, r.ann, r.bo)}
		r.pass(24 * time.Hour)
		for _, id := range ids {
			view := r.view(id, r.ann)
			require.Zero(r, view.Version)
			require.Nil(r, view.Deadline)
		}
	})
}

func TestABotPausesAndThenMovesEvenAfterARestart(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(quick(), r.ann)
		r.ok(r.Start(r.Context(), id, r.ann.ID, game.Medium))
		r.move(id, r.ann, "3C")
		r.Close()
		restarted := r.another()
		restarted.pass(botDelay / 2)
		require.Equal(r, 1, r.view(id, r.ann).Version)
		restarted.pass(botDelay / 2)
		require.Equal(r, 2, r.view(id, r.ann).Version)
	})
}

func TestAGameThatNobodyTouchesForSevenDaysIsAbandoned(t *testing.T) {
	inRoom(t, func(r *room) {
		unclocked := barren()
		unclocked.TurnSeconds = new(0)
		waiting, playing := r.sit(shuffled(3), r.ann), r.sit(unclocked, r.ann, r.bo)
		r.pass(week - time.Minute)
		r.move(playing, r.ann, "draw")
		r.pass(time.Minute)
		require.Equal(r, table.Abandoned, r.view(waiting, r.ann).Status)
		require.Equal(r, table.Playing, r.view(playing, r.ann).Status)

		r.pass(week)
		require.Equal(r, table.Abandoned, r.view(playing, r.ann).Status)
		overdue, err := r.store.Overdue(r.Context(), r.now().Add(10*week), 10)
		require.NoError(r, err)
		require.Empty(r, overdue)
	})
}

func TestGamesLeaveMemoryUnlessTheyAreWatched(t *testing.T) {
	inRoom(t, func(r *room) {
		r.playOut(r.sit(quick(), r.ann, r.bo), r.ann, r.bo)
		idle, watched := r.sit(shuffled(3), r.ann), r.sit(shuffled(3), r.ann)
		r.refused(game.NotFound)(r.Game(r.Context(), game.NewID(), r.ann.ID))
		watch, err := r.Watch(r.Context(), watched, r.ann.ID, nil, func() {})
		require.NoError(r, err)
		require.EqualValues(r, 3, r.Census().Tables)

		r.pass(2 * time.Minute)
		require.EqualValues(r, 1, r.Census().Tables)
		watch.Close()
		r.pass(2 * time.Minute)
		require.Zero(r, r.Census().Tables)
		require.Equal(r, []string{"Ann"}, names(r.view(idle, r.ann)))
	})
}

func TestSomeoneWhoIsOutAndWatchingCanEndAPause(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(outAtOnce(), r.ann, r.bo, r.cyd)
		r.move(id, r.ann, "size")
		r.pass(turn)
		r.pass(turn)
		require.True(r, r.view(id, r.ann).Paused)
		r.ok(r.Resume(r.Context(), id, r.ann.ID))
		r.pass(turn)
		require.Equal(r, table.Finished, r.view(id, r.ann).Status)
	})
}

func TestADeadlineThatMovesPushedBackIsKeptByAServerThatNeverSawThem(t *testing.T) {
	inRoom(t, func(r *room) {
		id, second, third := r.sit(quick(), r.ann, r.bo), r.another(), r.another()
		r.pass(30 * time.Second)
		r.move(id, r.ann, "3C")
		r.Close()

		second.pass(40 * time.Second)
		overdue, err := r.store.Overdue(r.Context(), r.now(), 10)
		require.NoError(r, err)
		require.Empty(r, overdue, "the first deadline has passed, and is not looked at again")
		require.Equal(r, 1, r.view(id, r.ann).Version)

		third.pass(20 * time.Second)
		require.Equal(r, 2, r.view(id, r.ann).Version)
	})
}
