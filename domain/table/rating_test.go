package table_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/eights"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/rating"
	"cardroom/domain/table"
)

// gains lists how far each of a guest's ratings is from a newcomer's.
func (r *room) gains(g guest.Guest) (gains []float64) {
	points, err := r.store.Ratings(r.Context(), g.ID, eights.Kind, 10)
	require.NoError(r, err)
	for _, point := range points {
		gains = append(gains, point.Value-rating.Initial.Value)
	}
	return gains
}

func (r *room) requireOneLoss(g guest.Guest) {
	r.Helper()
	gains := r.gains(g)
	require.Len(r, gains, 1)
	require.Negative(r, gains[0])
}

func TestAWinnerGainsWhatAnEqualLoserLoses(t *testing.T) {
	inRoom(t, func(r *room) {
		view := r.playOut(r.sit(shuffled(2), r.ann, r.bo), r.ann, r.bo)
		ann, bo := r.gains(r.ann)[0], r.gains(r.bo)[0]
		require.InDelta(r, 0, ann+bo, 1e-9)
		require.Equal(r, view.Seats[0].Score < view.Seats[1].Score, ann > 0)
	})
}

func TestLeavingOrWalkingAwayDoesNotDodgeALoss(t *testing.T) {
	inRoom(t, func(r *room) {
		finished := r.sit(shuffled(2), r.ann, r.bo)
		r.ok(r.Leave(r.Context(), finished, r.bo.ID))
		r.playOut(finished, r.ann)
		r.requireOneLoss(r.bo)

		walker := r.guest("Dee")
		abandoned, expired := r.sit(shuffled(2), r.cyd), r.sit(shuffled(2), walker)
		r.ok(r.Start(r.Context(), abandoned, r.cyd.ID, game.Medium))
		r.ok(r.Start(r.Context(), expired, walker.ID, game.Medium))
		r.ok(r.Leave(r.Context(), abandoned, r.cyd.ID))
		r.requireOneLoss(r.cyd)
		r.pass(week)
		r.requireOneLoss(walker)
	})
}

func TestRiggedHintedAndUnstartedGamesAreNotRated(t *testing.T) {
	inRoom(t, func(r *room) {
		r.playOut(r.sit(quick(), r.ann, r.bo), r.ann, r.bo)
		r.ok(r.Leave(r.Context(), r.sit(shuffled(2), r.ann), r.ann.ID))

		id := r.sit(shuffled(2), r.ann)
		view := r.ok(r.Start(r.Context(), id, r.ann.ID, game.Easy))
		require.True(r, view.HintsAllowed)
		advice, err := r.Hint(r.Context(), id, r.ann.ID)
		require.NoError(r, err)
		require.Contains(r, view.LegalMoves, table.LegalMove{Notation: advice.Move})
		require.True(r, r.another().playOut(id, r.ann).Hinted)
		require.Empty(r, r.gains(r.ann))
	})
}

func TestThereAreNoHintsInAGameThatBeganWithOtherPeople(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(shuffled(2), r.ann, r.bo)
		r.ok(r.Leave(r.Context(), id, r.bo.ID))
		_, err := r.Hint(r.Context(), id, r.ann.ID)
		require.Equal(r, game.Forbidden, game.CodeOf(err))
	})
}

func TestAWinCountsForWhoeverHeldTheSeatAtTheFinish(t *testing.T) {
	inRoom(t, func(r *room) {
		r.bo.Program = true
		id := r.sit(shuffled(2), r.ann, r.bo)
		r.ok(r.Leave(r.Context(), id, r.ann.ID))
		r.playOut(id, r.bo)
		stats, err := r.store.Stats(r.Context(), eights.Kind)
		require.NoError(r, err)
		require.Equal(r, []int{1, 0, 1}, []int{stats.GamesPlayed, stats.HumanWins, stats.ComputerWins})
	})
}
