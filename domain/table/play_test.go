package table_test

import (
	"context"
	"errors"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/table"
	"cardroom/domain/trumps"
	"cardroom/domain/words"
)

func TestARefusedMoveSaysWhyAndChangesNothing(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(quick(), r.ann, r.bo)
		r.move(id, r.ann, "3C")
		before := r.view(id, r.bo)
		for _, refusal := range []struct {
			by      guest.Guest
			version int
			move    string
			code    game.Code
			reason  string
		}{
			{r.cyd, 1, "4C", game.Forbidden, "you have no seat at this table"},
			{r.ann, 1, "5C", game.NotYourTurn, "it is Bo's turn"},
			{r.bo, 1, "9H", game.IllegalMove, "the 9H is neither a three nor a club"},
			{r.bo, 1, "banana", game.IllegalMove, "is not a move"},
			{r.bo, 0, "3C", game.StaleVersion, "not as you saw it"},
			{r.ann, 0, "5C", game.StaleVersion, "not as you saw it"},
			{r.bo, 2, "4C", game.StaleVersion, "not as you saw it"},
			{r.bo, -1, "4C", game.StaleVersion, "not as you saw it"},
		} {
			_, err := r.Move(r.Context(), id, refusal.by.ID, refusal.version, refusal.move)
			require.Equal(r, refusal.code, game.CodeOf(err), refusal)
			require.ErrorContains(r, err, refusal.reason)
			require.EqualExportedValues(r, before, r.another().view(id, r.bo))
		}
	})
}

func TestFiftyCopiesOfOneMoveOnTwoServersApplyOnce(t *testing.T) {
	inRoom(t, func(r *room) {
		id, servers := r.sit(barren(), r.ann, r.bo), []*room{r, r.another()}
		var racing sync.WaitGroup
		for i := range 50 {
			racing.Go(func() {
				if _, err := servers[i%2].Move(r.Context(), id, r.ann.ID, 0, "DRAW"); err != nil {
					r.Error(err)
				}
			})
		}
		racing.Wait()
		require.Equal(r, 1, r.view(id, r.ann).Version)
	})
}

func TestAMoveSentAgainSucceedsEvenOnceTheGameIsOver(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(quick(), r.ann, r.bo)
		final := r.playOut(id, r.ann, r.bo)
		require.Equal(r, []game.Seat{0}, final.Winners)
		require.Equal(r, final.Revision, r.ok(r.another().Move(r.Context(), id, r.bo.ID, 1, "4c")).Revision)
		r.refused(game.NotYourTurn)(r.Move(r.Context(), id, r.bo.ID, 3, "9H"))
	})
}

func TestAServerThatIsBehindCatchesUpBeforeItRefuses(t *testing.T) {
	inRoom(t, func(r *room) {
		id, behind := r.sit(quick(), r.ann, r.bo), r.another()
		behind.view(id, r.bo)
		r.move(id, r.ann, "3C")
		require.Equal(r, 2, r.ok(behind.Move(r.Context(), id, r.bo.ID, 1, "4C")).Version)
	})
}

// An unreliable store reports an error for each commit, having stored it or not.
type unreliable struct {
	table.Store
	stores bool
}

func (u unreliable) Commit(ctx context.Context, commit table.Commit) (err error) {
	if u.stores {
		err = u.Store.Commit(ctx, commit)
	}
	return errors.Join(err, game.Refuse(game.Unavailable, "store.unavailable"))
}

func TestACommitOfUnknownOutcomeIsSettledByReadingBack(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(quick(), r.ann, r.bo)
		losing := r.another(func(c *table.Config) { c.Store = unreliable{Store: r.store} })
		updates, err := losing.Watch(r.Context(), id, r.bo.ID, nil, func() {})
		require.NoError(r, err)
		defer updates.Close()
		updates.Next()
		r.refused(game.Unavailable)(losing.Move(r.Context(), id, r.ann.ID, 0, "5C"))
		_, changed := updates.Next()
		require.False(r, changed, "nobody sees a move that was not stored")

		storing := r.another(func(c *table.Config) { c.Store = unreliable{Store: r.store, stores: true} })
		view := storing.playOut(id, r.ann, r.bo)
		require.Equal(r, 3, view.Version)
		require.NotNil(r, view.Record)
	})
}

func TestABotTakesOverFromALeaverWhoThenSeesNoHand(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(barren(), r.ann, r.bo)
		wake, woken := waker()
		updates, err := r.Watch(r.Context(), id, r.ann.ID, nil, wake)
		require.NoError(r, err)
		defer updates.Close()
		require.NotNil(r, next(r.T, updates, woken).Game.Hand)

		r.ok(r.Leave(r.Context(), id, r.ann.ID))
		r.ok(r.Leave(r.Context(), id, r.ann.ID))
		r.pass(botDelay)
		update := next(r.T, updates, woken)
		require.Equal(r, []string{"Ann leaves, and a bot takes the seat.", "Bo is now the host.", "Ann draws a card."}, texts(update))
		require.Nil(r, update.Game.Hand)
		require.True(r, update.Game.Seats[0].Bot)
		r.refused(game.Forbidden)(r.Move(r.Context(), id, r.ann.ID, 1, "draw"))
		r.refused(game.Forbidden)(r.Join(r.Context(), id, r.ann, ""))

		require.Equal(r, table.Abandoned, r.ok(r.Leave(r.Context(), id, r.bo.ID)).Status)
	})
}

// outAtOnce is Top Trumps in which seat 0 chooses and loses its only card, and seat 2 wins the rest.
func outAtOnce() table.Request {
	return table.Request{Kind: trumps.Kind, BotsPause: true, Setup: game.Setup{
		Deck: []byte(`{"categories":[{"name":"size"}],"cards":[{"name":"a","values":[1]},{"name":"b","values":[2]},{"name":"c","values":[3]},
			{"name":"d","values":[4]},{"name":"e","values":[5]},{"name":"f","values":[6]},{"name":"g","values":[7]},
			{"name":"h","values":[8]},{"name":"i","values":[9]}]}`),
		Deals: []byte(`[{"hands":[[0],[1,2,3,4],[5,6,7,8]],"leader":0}]`),
	}}
}

func TestOnceNoPersonHoldsCardsTheBotsFinishWithoutDelay(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(outAtOnce(), r.ann)
		r.ok(r.Start(r.Context(), id, r.ann.ID, game.Hard))
		r.move(id, r.ann, "Size")
		require.Equal(r, []game.Seat{2}, r.until(id, r.ann, func(v *table.Game) bool { return v.Status == table.Finished }).Winners)
	})
}

func TestTheLastPersonLeavingDoesNotAbandonAGameThatTheyAreOutOf(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(outAtOnce(), r.ann, r.bo, r.cyd)
		r.move(id, r.ann, "size")
		// A closed hall moves no bots, so that the game is still running when Ann leaves.
		r.Close()
		for _, g := range []guest.Guest{r.bo, r.cyd, r.ann} {
			require.Equal(r, table.Playing, r.ok(r.Leave(r.Context(), id, g.ID)).Status)
		}
		restarted := r.another()
		restarted.pass(0)
		require.Equal(r, table.Finished, restarted.view(id, r.ann).Status)
	})
}

func TestASlowReaderSkipsRevisionsButLosesNoEvents(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(quick(), r.ann, r.bo)
		updates, err := r.Watch(r.Context(), id, r.bo.ID, nil, func() {})
		require.NoError(r, err)
		defer updates.Close()
		first, _ := updates.Next()
		require.Empty(r, first.Events(words.English))

		r.playOut(id, r.ann, r.bo)
		update, _ := updates.Next()
		require.Equal(r, first.Game.Revision+3, update.Game.Revision)
		require.Equal(r, []string{"Ann plays the 3C.", "You play the 4C.", "Ann plays the 5C."}, texts(update)[:3])
		require.Equal(r, game.Finished{Winners: []game.Seat{0}}, update.Events(words.English)[4].Event)
	})
}

func TestAWatcherHearsOfAnotherServersMoveEvenWithoutASignal(t *testing.T) {
	inRoom(t, func(r *room) {
		id, far := r.sit(quick(), r.ann, r.bo), r.another()
		wake, woken := waker()
		updates, err := far.Watch(r.Context(), id, r.bo.ID, nil, wake)
		require.NoError(r, err)
		defer updates.Close()
		next(r.T, updates, woken)

		r.move(id, r.ann, "3C")
		far.pass(pollInterval)
		require.Equal(r, 1, next(r.T, updates, woken).Game.Version)
	})
}

func TestEveryoneSeesWhoIsConnectedAndHangingUpKeepsTheSeat(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(quick(), r.ann, r.bo)
		wake, woken := waker()
		presence, err := r.WatchConnected(r.Context(), id, wake)
		require.NoError(r, err)
		defer presence.Close()
		require.Empty(r, next(r.T, presence, woken))

		var watches []table.Stream[*table.Update]
		for _, g := range []guest.Guest{r.bo, r.bo, r.cyd, r.ann} {
			watch, err := r.Watch(r.Context(), id, g.ID, nil, func() {})
			require.NoError(r, err)
			watches = append(watches, watch)
		}
		require.Equal(r, []int{0, 1}, next(r.T, presence, woken))
		watches[0].Close()
		watches[3].Close()
		require.Equal(r, []int{1}, next(r.T, presence, woken), "Bo has another tab")
		require.Equal(r, game.Seat(0), r.view(id, r.ann).MySeat)
	})
}

func TestAGameThatCannotBePlayedHereHoldsUpNoOther(t *testing.T) {
	inRoom(t, func(r *room) {
		listed := shuffled(3)
		listed.Listed = true
		r.sit(listed, r.ann)
		r.sql(`UPDATE games SET charter = REPLACE(charter, 'stackTwos', 'optionOfALaterRelease')`)
		later := r.another()
		good := later.sit(listed, r.ann)

		lobby, err := later.Lobby(r.Context(), guest.Nobody)
		require.NoError(r, err)
		games, err := later.GamesOf(r.Context(), r.ann.ID)
		require.NoError(r, err)
		for _, views := range [][]table.Game{lobby, games} {
			require.Len(r, views, 1)
			require.Equal(r, good, views[0].ID)
		}
		later.pass(week)
		overdue, err := r.store.Overdue(r.Context(), r.now(), 10)
		require.NoError(r, err)
		require.Empty(r, overdue)
	})
}

func TestAGameThatIsOverAsItIsDealtHasItsResult(t *testing.T) {
	inRoom(t, func(r *room) {
		blocked := quick()
		blocked.Setup.Deals = []byte(`[{"hands":[["3H"],["4H"]],"top":"7C","stock":[]}]`)
		require.Equal(r, []game.Seat{0}, r.another().spectate(r.sit(blocked, r.ann, r.bo)).Winners)
	})
}
