package table_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
	"cardroom/domain/games"
	"cardroom/domain/table"
	"cardroom/domain/words"
)

const reconnecting = 5 * time.Second

func TestATurnStartsAgainAfterTheServerWasDown(t *testing.T) {
	inRoom(t, func(r *room) {
		for _, down := range []time.Duration{turn - 2*time.Second, 2 * turn} {
			stopped := r.another()
			id := stopped.sit(barren(), r.ann, r.bo)
			stopped.Close()
			r.clock.Add(int64(down))

			restarted := r.another()
			restarted.Sweep()
			view := restarted.view(id, r.ann)
			require.Zero(r, view.Version)
			require.Equal(r, r.now().Add(reconnecting+turn), *view.Deadline)
			restarted.pass(reconnecting + turn)
			require.Equal(r, 3, restarted.spectate(id).Version)
			restarted.Close()
		}
	})
}

func TestATurnStartsAgainAfterTheProcessWasSuspended(t *testing.T) {
	inRoom(t, func(r *room) {
		id, ready := r.sit(barren(), r.ann, r.bo), make(chan struct{})
		r = r.another(func(c *table.Config) { c.Feed = silentFeed(ready) })
		go r.Hall.Run()
		<-ready
		r.pass(2 * turn)
		require.Equal(r, r.now().Add(reconnecting+turn), *r.view(id, r.ann).Deadline)
	})
}

// A silentFeed is closed once its hall runs.
type silentFeed chan struct{}

func (silentFeed) Send(table.Signal)                                    {}
func (f silentFeed) Listen(context.Context, func(table.Signal), func()) { close(f) }

// A flaky store takes no commits while it is down.
type flaky struct {
	table.Store
	down *atomic.Bool
}

func (f flaky) Commit(ctx context.Context, commit table.Commit) error {
	if f.down.Load() {
		return game.Refuse(game.Unavailable, "store.unavailable")
	}
	return f.Store.Commit(ctx, commit)
}

func TestATurnStartsAgainAfterTheDatabaseWasDown(t *testing.T) {
	inRoom(t, func(r *room) {
		var down atomic.Bool
		r = r.another(func(c *table.Config) { c.Store = flaky{r.store, &down} })
		id := r.sit(barren(), r.ann, r.bo)
		r.watch(id, r.bo)
		down.Store(true)
		passOn(2*turn, r)
		down.Store(false)
		r.pass(0)
		view := r.spectate(id)
		require.Zero(r, view.Version)
		require.Equal(r, r.now().Add(reconnecting+turn), *view.Deadline)
	})
}

// A slowBot lets something happen while it thinks.
type slowBot struct {
	game.Bot
	meanwhile func()
}

func (b slowBot) Choose(level game.Level, sight game.Sight, random *rand.Rand) string {
	b.meanwhile()
	return b.Bot.Choose(level, sight, random)
}

func TestATimeOutThatWaitedThroughAnOutageIsNotPlayed(t *testing.T) {
	inRoom(t, func(r *room) {
		var id game.ID
		var down atomic.Bool
		var failure error
		engine, err := games.All.Find(barren().Kind)
		require.NoError(r, err)
		engine.Bot = slowBot{engine.Bot, sync.OnceFunc(func() {
			down.Store(true)
			_, failure = r.Move(r.Context(), id, r.ann.ID, 0, "draw")
			down.Store(false)
		})}
		r = r.another(func(c *table.Config) { c.Store, c.Engines = flaky{r.store, &down}, game.Engines{engine} })
		id = r.sit(barren(), r.ann, r.bo)
		r.pass(turn)
		require.Equal(r, game.Unavailable, game.CodeOf(failure))
		view := r.spectate(id)
		require.Zero(r, view.Version)
		require.Equal(r, r.now().Add(reconnecting+turn), *view.Deadline)
	})
}

func TestAMachinesClockThatIsSetBackDoesNotRestartTurnsOverAndOver(t *testing.T) {
	inRoom(t, func(r *room) {
		r.clock.Add(-int64(time.Hour))
		id := r.sit(barren(), r.ann, r.bo)
		before := r.view(id, r.ann).Revision
		require.Equal(r, before, r.view(id, r.ann).Revision)
		r.pass(reconnecting + turn)
		require.Equal(r, 3, r.spectate(id).Version)
	})
}

func TestAGameThatExpiredWhileTheServerWasDownCostsNobodyRating(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(unclocked(shuffled(2)), r.ann, r.bo)
		r.Close()
		r.clock.Add(int64(2 * week))
		r.another().Sweep()
		require.Equal(r, table.Abandoned, r.spectate(id).Status)
		require.Empty(r, r.gains(r.ann))
	})
}

func TestNoClockRunsWhileARoundsScoresAreShown(t *testing.T) {
	inRoom(t, func(r *room) {
		request := quick()
		request.Setup.Options = nil
		id := r.sit(request, r.ann, r.bo)
		r.move(id, r.ann, "3C")
		r.move(id, r.bo, "4C")
		require.Equal(r, r.now().Add(10*time.Second+turn), *r.move(id, r.ann, "5C").Deadline)
	})
}

// failOver loses a game's entries after a revision, as a standby that lags does.
func (r *room) failOver(id game.ID, revision int) {
	r.sql(fmt.Sprintf("DELETE FROM entries WHERE game_id = '%s' AND revision > %d", id, revision))
}

func TestAServerThatIsAheadOfTheDatabaseFollowsIt(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(barren(), r.ann, r.bo)
		for range 3 {
			r.move(id, r.ann, "draw")
		}
		page := r.watch(id, r.bo)
		r.failOver(id, 2)
		r.refused(game.StaleVersion)(r.Move(r.Context(), id, r.bo.ID, 3, "draw"))
		update, _ := page.Next()
		require.Zero(r, update.Game.Version)
		require.Equal(r, table.GameRewound{}, update.Events(words.English)[0].Event)
		require.Equal(r, []string{update.Events(words.English)[0].Sentence.String()}, r.story(id, r.bo, 5), "so is a client that reconnects told")

		r.move(id, r.ann, "draw")
		update, _ = page.Next()
		require.Equal(r, []string{"Ann draws a card."}, texts(update))
		require.Equal(r, 1, r.another().spectate(id).Version)
	})
}

func TestAnEntryIsNotStoredAfterOthersThatRefilledTheLostRevisions(t *testing.T) {
	inRoom(t, func(r *room) {
		for _, noticedBy := range []string{"a move", "the sweep"} {
			id, far := r.sit(quick(), r.ann, r.bo), r.another()
			r.move(id, r.ann, "3C")
			page := r.watch(id, r.bo)
			r.failOver(id, 2)
			far.move(id, r.ann, "5C")

			if noticedBy == "a move" {
				// The 4C fits either card, but Bo has not seen this one.
				r.refused(game.StaleVersion)(r.Move(r.Context(), id, r.bo.ID, 1, "4C"))
			} else {
				r.pass(pollInterval)
			}
			var update *table.Update
			require.Eventually(r, func() bool { update, _ = page.Next(); return update != nil }, time.Minute, time.Millisecond)
			moves, err := update.Game.Moves(0, 10)
			require.NoError(r, err)
			require.Equal(r, []game.Move{{Seat: 0, Notation: "5C"}}, moves)
		}
	})
}

func TestAGameThatTheDatabaseLostEndsForItsWatchers(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(quick(), r.ann, r.bo)
		page := r.watch(id, r.bo)
		r.sql("DELETE FROM entries", "DELETE FROM games", "DELETE FROM agenda", "DELETE FROM seatings")
		r.refused(game.NotFound)(r.Move(r.Context(), id, r.ann.ID, 0, "3C"))
		update, _ := page.Next()
		require.Equal(r, table.Abandoned, update.Game.Status)
		entries, err := r.store.Entries(r.Context(), id, 0)
		require.NoError(r, err)
		require.Empty(r, entries)
	})
}

func TestALogWithAGapIsNotReplayedAsAnotherGame(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(barren(), r.ann, r.bo)
		r.move(id, r.ann, "draw")
		r.move(id, r.ann, "draw")
		r.sql("DELETE FROM entries WHERE revision = 3")
		_, err := r.another().Game(r.Context(), id, r.ann.ID)
		require.ErrorContains(r, err, "revision 3 is missing")
	})
}
