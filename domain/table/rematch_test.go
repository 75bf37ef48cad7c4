package table_test

import (
	"context"
	"errors"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
	"cardroom/domain/table"
)

func TestARematchKeepsEveryoneTogetherWithATally(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(shuffled(3), r.ann, r.bo)
		r.ok(r.Start(r.Context(), id, r.ann.ID, game.Easy))
		r.refused(game.Forbidden)(r.Rematch(r.Context(), id, r.ann.ID, ""))
		first := r.playOut(id, r.ann, r.bo)
		r.refused(game.Forbidden)(r.Rematch(r.Context(), id, r.cyd.ID, ""))

		second := r.ok(r.Rematch(r.Context(), id, r.bo.ID, ""))
		require.NotEqual(r, first.Commitment, second.Commitment)
		require.Equal(r, second.ID, r.ok(r.another().Rematch(r.Context(), id, r.ann.ID, "")).ID)
		require.Nil(r, r.view(id, r.cyd).RematchID, "a spectator is not invited")
		r.ok(r.Join(r.Context(), second.ID, r.bo, "b"))
		r.ok(r.Join(r.Context(), second.ID, r.ann, "a"))
		second = r.another().playOut(second.ID, r.ann, r.bo)

		require.Equal(r, 2, second.SeriesGame)
		require.Equal(r, []string{"Bo", "Ann", first.Seats[2].Name}, names(second))
		require.Equal(r, game.Easy, second.Seats[2].Level)
		wins := map[string]int{}
		for _, played := range []*table.Game{first, second} {
			for _, seat := range played.Winners {
				wins[played.Seats[seat].Name]++
			}
		}
		for _, seat := range second.Seats {
			require.Equal(r, wins[seat.Name], seat.SeriesWins, seat.Name)
		}
	})
}

// A tallying store counts the charters that are read from it.
type tallying struct {
	table.Store
	charters *int
}

func (s tallying) Charter(ctx context.Context, id game.ID) (*table.Charter, error) {
	*s.charters++
	return s.Store.Charter(ctx, id)
}

func TestARematchThatNobodyHasJoinedIsLoadedOnceAndStillFollowsTheStore(t *testing.T) {
	inRoom(t, func(r *room) {
		offer := func() game.ID {
			return r.ok(r.Rematch(r.Context(), r.playOut(r.sit(quick(), r.ann, r.bo), r.ann, r.bo).ID, r.ann.ID, "")).ID
		}
		joined, lost, charters := offer(), offer(), 0
		far := r.another(func(c *table.Config) { c.Store = tallying{r.store, &charters} })
		far.spectate(joined)
		far.spectate(joined)
		r.ok(r.Join(r.Context(), joined, r.ann, ""))
		require.Equal(r, []string{"Ann"}, names(far.spectate(joined)))
		require.Equal(r, 1, charters)

		r.sql("DELETE FROM games WHERE id = '" + string(lost) + "'")
		r.refused(game.NotFound)(r.Join(r.Context(), lost, r.ann, ""))
	})
}

func TestAPlayerWhoLeavesARematchDoesNotCallItOffForTheOthers(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.playOut(r.sit(quick(), r.ann, r.bo), r.ann, r.bo).ID
		first := r.ok(r.Rematch(r.Context(), id, r.ann.ID, "")).ID
		r.ok(r.Join(r.Context(), first, r.ann, ""))
		r.ok(r.Leave(r.Context(), first, r.ann.ID))

		second := r.ok(r.Rematch(r.Context(), id, r.bo.ID, ""))
		require.Equal(r, table.Waiting, second.Status)
		require.False(r, second.Rigged)
		require.Equal(r, &second.ID, r.view(id, r.ann).RematchID)
	})
}

// rematched is the rematch of Ann, Bo and an easy bot, with Bo seated.
func (r *room) rematched() (first, second game.ID) {
	first = r.sit(shuffled(3), r.ann, r.bo)
	r.ok(r.Start(r.Context(), first, r.ann.ID, game.Easy))
	r.playOut(first, r.ann, r.bo)
	second = r.ok(r.Rematch(r.Context(), first, r.bo.ID, "")).ID
	r.ok(r.Join(r.Context(), second, r.bo, ""))
	return first, second
}

func TestARematchKeepsItsSeatsUntilTheHostReleasesOne(t *testing.T) {
	inRoom(t, func(r *room) {
		first, id := r.rematched()
		view := r.another().view(id, r.ann)
		require.Equal(r, []table.Awaited{{Name: "Ann"}, {Name: "Bolt", Level: game.Easy}}, view.Awaited)
		require.Equal(r, &first, view.PreviousID)
		require.Nil(r, r.view(id, r.cyd).PreviousID)
		r.refused(game.Forbidden)(r.AddBot(r.Context(), id, r.bo.ID, game.Easy, nil))
		_, err := r.Join(r.Context(), id, r.cyd, "")
		require.ErrorContains(r, err, "kept for Ann and Bolt")

		r.refused(game.Forbidden)(r.Release(r.Context(), id, r.cyd.ID, "Bolt"))
		for range 2 {
			require.Equal(r, []table.Awaited{{Name: "Ann"}}, r.ok(r.Release(r.Context(), id, r.bo.ID, "Bolt")).Awaited)
		}
		require.Equal(r, table.Waiting, r.ok(r.Join(r.Context(), id, r.guest("Ann"), "")).Status)
		view = r.ok(r.Join(r.Context(), id, r.ann, ""))
		require.Equal(r, table.Playing, view.Status)
		require.Equal(r, []string{"Bo", "Ann 2", "Ann"}, names(view))
	})
}

func TestTheHostCanStartARematchWithoutThoseAwaited(t *testing.T) {
	inRoom(t, func(r *room) {
		for fillWith, seated := range map[game.Level][]string{"": {"Bo", "Bolt"}, game.Hard: {"Bo", "Cog", "Bolt"}} {
			_, id := r.rematched()
			view := r.ok(r.Start(r.Context(), id, r.bo.ID, fillWith))
			require.Equal(r, seated, names(view))
			require.Empty(r, view.Awaited)
		}
	})
}

func TestOnlyWhoeverOpenedASeriesListsItWithoutBeingVouchedFor(t *testing.T) {
	inRoom(t, func(r *room) {
		_, id := r.rematched()
		unvouched := errors.New("no passphrase")
		_, err := r.List(r.Context(), id, r.bo.ID, true, unvouched)
		require.ErrorIs(r, err, unvouched)

		r.ok(r.Release(r.Context(), id, r.bo.ID, "Bolt"))
		r.ok(r.Join(r.Context(), id, r.ann, ""))
		r.ok(r.Leave(r.Context(), id, r.bo.ID))
		require.True(r, r.ok(r.List(r.Context(), id, r.ann.ID, true, unvouched)).Listed)
	})
}

func TestAskingForARematchThatIsOverLeadsToANewOne(t *testing.T) {
	inRoom(t, func(r *room) {
		first, second := r.rematched()
		r.ok(r.Start(r.Context(), second, r.bo.ID, ""))
		require.Equal(r, second, r.ok(r.Rematch(r.Context(), first, r.ann.ID, "")).ID, "Ann can watch it")
		r.playOut(second, r.bo)

		require.Equal(r, 3, r.ok(r.Rematch(r.Context(), first, r.bo.ID, "")).SeriesGame)
		missed := r.ok(r.Rematch(r.Context(), first, r.ann.ID, ""))
		require.Equal(r, table.Waiting, missed.Status)
		require.Equal(r, 3, missed.SeriesGame)
	})
}
