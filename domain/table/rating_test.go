package table_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/eights"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger"
	"cardroom/domain/ledger/rating"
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

func TestRiggedAndUnstartedGamesAreNotRated(t *testing.T) {
	inRoom(t, func(r *room) {
		rigged := r.sit(quick(), r.ann, r.bo)
		require.False(r, r.view(rigged, r.ann).LeavingLoses)
		r.playOut(rigged, r.ann, r.bo)
		r.ok(r.Leave(r.Context(), r.sit(shuffled(2), r.ann), r.ann.ID))
		require.Empty(r, r.gains(r.ann))
	})
}

// untilWonAndLost repeats a shuffled game for two until seat 0 has both won and lost it.
func untilWonAndLost(play func() *table.Game, check func(won bool)) {
	for seen := map[bool]bool{}; len(seen) < 2; {
		if winners := play().Winners; len(winners) == 1 {
			seen[winners[0] == 0] = true
			check(winners[0] == 0)
		}
	}
}

func (r *room) requireLossOnly(g guest.Guest, won bool) {
	r.Helper()
	if won {
		require.Empty(r, r.gains(g))
	} else {
		r.requireOneLoss(g)
	}
}

func TestAHintedGameCanLoseRatingAndNeverGainIt(t *testing.T) {
	inRoom(t, func(r *room) {
		var dee guest.Guest
		untilWonAndLost(func() *table.Game {
			dee = r.guest("Dee")
			id := r.sit(shuffled(2), dee)
			view := r.ok(r.Start(r.Context(), id, dee.ID, game.Easy))
			require.True(r, view.HintsAllowed)
			advice, err := r.Hint(r.Context(), id, dee.ID)
			require.NoError(r, err)
			require.Contains(r, view.LegalMoves, table.LegalMove{Notation: advice.Move})
			view = r.another().playOut(id, dee)
			require.True(r, view.Hinted)
			return view
		}, func(won bool) { r.requireLossOnly(dee, won) })
	})
}

// againstAMediumBot is how far one game against a medium bot moves a newcomer.
func againstAMediumBot(won bool) float64 {
	places := map[bool][]int{true: {1, 2}, false: {2, 1}}[won]
	return rating.Update([]rating.Rating{rating.Initial, {Value: 1500}}, places)[0].Value - rating.Initial.Value
}

func TestAGameThatWasPlayedForSomeoneGainsThemNothingAndCountsAsTheBotsForTheOthers(t *testing.T) {
	inRoom(t, func(r *room) {
		var idle, busy guest.Guest
		untilWonAndLost(func() *table.Game {
			idle, busy = r.guest("Idle"), r.guest("Busy")
			id := r.sit(shuffled(2), idle, busy)
			for {
				switch view := r.view(id, busy); {
				case view.Status == table.Finished:
					return view
				case len(view.LegalMoves) > 0:
					r.move(id, busy, view.LegalMoves[0].Notation)
				default:
					r.pass(turn)
				}
			}
		}, func(won bool) {
			r.requireLossOnly(idle, won)
			require.InDeltaSlice(r, []float64{againstAMediumBot(!won)}, r.gains(busy), 1e-9)
		})
	})
}

func TestASeatThatABotFinishedCountsAsThatBotForTheOthers(t *testing.T) {
	inRoom(t, func(r *room) {
		var stayer, leaver guest.Guest
		untilWonAndLost(func() *table.Game {
			stayer, leaver = r.guest("Stayer"), r.guest("Leaver")
			id := r.sit(shuffled(2), stayer, leaver)
			require.True(r, r.view(id, leaver).LeavingLoses)
			r.ok(r.Leave(r.Context(), id, leaver.ID))
			return r.playOut(id, stayer)
		}, func(won bool) {
			r.requireOneLoss(leaver)
			require.InDeltaSlice(r, []float64{againstAMediumBot(won)}, r.gains(stayer), 1e-9)
		})
	})
}

func TestNobodyGainsFromAGameThatExpires(t *testing.T) {
	inRoom(t, func(r *room) {
		unclocked := shuffled(2)
		unclocked.TurnSeconds = new(0)
		r.sit(unclocked, r.ann, r.bo)
		r.pass(week)
		r.requireOneLoss(r.ann)
		require.Empty(r, r.gains(r.bo))
	})
}

func (r *room) endings(g guest.Guest) (endings []ledger.Ending) {
	history, err := r.store.History(r.Context(), ledger.HistoryQuery{Guest: g.ID, Limit: 10})
	require.NoError(r, err)
	for _, result := range history {
		endings = append(endings, result.Ending)
	}
	return endings
}

func TestAGameIsInALeaversHistoryAtOnceWithoutARecordOrAStatistic(t *testing.T) {
	inRoom(t, func(r *room) {
		finished := r.sit(shuffled(2), r.ann, r.bo)
		require.Nil(r, r.ok(r.Leave(r.Context(), finished, r.bo.ID)).Record)
		require.Equal(r, []ledger.Ending{ledger.Running}, r.endings(r.bo))
		require.Empty(r, r.endings(r.ann))
		result, err := r.store.Result(r.Context(), finished)
		require.NoError(r, err)
		require.Nil(r, result)
		r.playOut(finished, r.ann)

		r.pass(0)
		abandoned := r.sit(shuffled(2), r.ann, r.bo)
		r.ok(r.Leave(r.Context(), abandoned, r.bo.ID))
		require.Nil(r, r.ok(r.Leave(r.Context(), abandoned, r.ann.ID)).Record)
		for _, g := range []guest.Guest{r.ann, r.bo} {
			require.Equal(r, []ledger.Ending{ledger.Abandoned, ledger.Finished}, r.endings(g))
		}
		stats, err := r.store.Stats(r.Context(), eights.Kind)
		require.NoError(r, err)
		require.Equal(r, 1, stats.GamesPlayed)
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
