package table_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/domain/eights"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/table"
)

func (r *room) offers(g guest.Guest) []game.ID {
	ids, err := r.InvitedTo(r.Context(), g.ID)
	require.NoError(r, err)
	return ids
}

// again opens a game's rematch for the first guest, and seats them all.
func (r *room) again(id game.ID, guests ...guest.Guest) game.ID {
	r.Helper()
	next := r.ok(r.Rematch(r.Context(), id, guests[0].ID, "")).ID
	for _, g := range guests {
		r.ok(r.Join(r.Context(), next, g, ""))
	}
	return next
}

// wonByAnn is a finished game of Ann, its host, and Bo.
func (r *room) wonByAnn() game.ID {
	request := quick()
	request.BotsPause = false
	return r.playOut(r.sit(request, r.ann, r.bo), r.ann, r.bo).ID
}

func TestAHostHandsTheTableToSomeoneWhoIsThere(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(shuffled(5), r.ann, r.bo, r.cyd)
		bot := r.ok(r.AddBot(r.Context(), id, r.ann.ID, game.Easy, nil)).Seats[3].Name
		r.refused(game.Forbidden)(r.HandOver(r.Context(), id, r.bo.ID, "Bo"))
		r.refused(game.BadInput)(r.HandOver(r.Context(), id, r.ann.ID, bot))
		r.refused(game.StaleVersion)(r.HandOver(r.Context(), id, r.ann.ID, "Dee"))
		defer r.watch(id, r.ann).Close()
		defer r.watch(id, r.bo).Close()
		r.pass(time.Minute)
		r.refused(game.Forbidden)(r.HandOver(r.Context(), id, r.ann.ID, "Cyd"))

		before := r.spectate(id).Revision
		for range 2 {
			require.Equal(r, game.Seat(1), r.ok(r.HandOver(r.Context(), id, r.ann.ID, "Bo")).Host)
		}
		require.Equal(r, []string{"Bo is now the host."}, r.another().story(id, r.ann, before))
		r.refused(game.Forbidden)(r.Start(r.Context(), id, r.ann.ID, ""))
		r.ok(r.Start(r.Context(), id, r.bo.ID, ""))
	})
}

func TestASpeakerIsTheSameUnderAnyNameInASeriesAndNowhereElse(t *testing.T) {
	inRoom(t, func(r *room) {
		first := r.wonByAnn()
		seats := r.spectate(first).Seats
		require.NotEqual(r, seats[0].Speaker, seats[1].Speaker)
		renamed := guest.Guest{ID: r.bo.ID, Name: "Ann"}
		said, err := r.ok(r.Say(r.Context(), r.again(first, renamed), r.bo.ID, "it is me", "")).Messages(1)
		require.NoError(r, err)
		require.Equal(r, seats[1].Speaker, said[0].Speaker)

		other := r.sit(shuffled(3), r.ann, r.bo)
		there := r.spectate(other).Seats[1].Speaker
		require.NotEqual(r, seats[1].Speaker, there)
		r.ok(r.Leave(r.Context(), other, r.bo.ID))
		require.Equal(r, there, r.ok(r.Join(r.Context(), other, renamed, "")).Seats[1].Speaker)
	})
}

func TestARematchIsOfferedUntilItIsAnsweredOrStarts(t *testing.T) {
	inRoom(t, func(r *room) {
		first := r.playOut(r.sit(shuffled(3), r.ann, r.bo, r.cyd), r.ann, r.bo, r.cyd).ID
		id := r.ok(r.Rematch(r.Context(), first, r.ann.ID, "")).ID
		require.Empty(r, r.offers(r.bo), "nobody waits there yet")
		r.ok(r.Join(r.Context(), id, r.ann, ""))
		require.Empty(r, r.offers(r.ann))
		require.Equal(r, []game.ID{id}, r.offers(r.bo))

		for range 2 {
			require.Equal(r, []table.Awaited{{Name: "Cyd"}}, r.ok(r.Leave(r.Context(), id, r.bo.ID)).Awaited)
		}
		require.Empty(r, r.offers(r.bo))
		r.ok(r.another().Join(r.Context(), id, r.bo, ""))
		require.Equal(r, []game.ID{id}, r.offers(r.cyd))
		r.ok(r.Start(r.Context(), id, r.ann.ID, ""))
		require.Empty(r, r.offers(r.cyd))
	})
}

func TestSomeoneWhoMissedARematchJoinsTheNextWithTheirWins(t *testing.T) {
	inRoom(t, func(r *room) {
		for _, substitute := range []string{"a bot", "a person"} {
			first := r.wonByAnn()
			second, players, seated := r.again(first, r.bo), []guest.Guest{r.bo}, []string{"Ann", "Bo"}
			if substitute == "a bot" {
				r.ok(r.Start(r.Context(), second, r.bo.ID, game.Easy))
			} else {
				r.ok(r.Release(r.Context(), second, r.bo.ID, "Ann"))
				r.ok(r.Join(r.Context(), second, r.cyd, ""))
				players, seated = append(players, r.cyd), append(seated, "Cyd")
			}
			r.playOut(second, players...)

			third := r.again(first, r.ann)
			require.Equal(r, &third, r.view(second, r.ann).RematchID)
			r.refused(game.Forbidden)(r.Join(r.Context(), third, r.guest("Stranger"), ""))
			require.Equal(r, third, r.again(second, players...))
			view := r.another().spectate(third)
			require.Equal(r, table.Playing, view.Status)
			require.Equal(r, seated, names(view))
			require.Equal(r, []int{3, 1}, []int{view.SeriesGame, view.Seats[0].SeriesWins})
		}
	})
}

func TestATableThatShrankGrowsAgainAndKeepsItsBots(t *testing.T) {
	inRoom(t, func(r *room) {
		_, second := r.rematched()
		r.ok(r.Start(r.Context(), second, r.bo.ID, ""))
		r.playOut(second, r.bo)
		require.Equal(r, []string{"Ann", "Bo", "Bolt"}, names(r.spectate(r.again(second, r.ann, r.bo))))
	})
}

func TestSomeoneWhoWasRemovedIsOutOfTheSeries(t *testing.T) {
	inRoom(t, func(r *room) {
		first := r.playOut(r.sit(shuffled(3), r.ann, r.bo, r.cyd), r.ann, r.bo, r.cyd).ID
		second := r.again(first, r.ann, r.cyd)
		r.ok(r.Remove(r.Context(), second, r.ann.ID, 1, nil))
		r.ok(r.Join(r.Context(), second, r.bo, ""))
		r.ok(r.Start(r.Context(), second, r.ann.ID, ""))
		third := r.again(r.playOut(second, r.ann, r.bo).ID, r.ann)
		require.Empty(r, r.offers(r.cyd))
		r.refused(game.Forbidden)(r.Rematch(r.Context(), second, r.cyd.ID, ""))
		r.refused(game.Forbidden)(r.Join(r.Context(), third, r.cyd, ""))
	})
}

func playTo(score string) table.RuleChange {
	return table.RuleChange{Kind: eights.Kind, Setup: game.Setup{Options: []byte(`{"targetScore":` + score + `}`)}}
}

func TestNewRulesMoveAWaitingRematchToANewTableWithItsSeatsAndTally(t *testing.T) {
	inRoom(t, func(r *room) {
		first := r.wonByAnn()
		old := r.spectate(r.again(first, r.bo))
		next := r.ok(r.RematchUnder(r.Context(), first, r.ann.ID, "", playTo("7")))
		for _, id := range []game.ID{first, old.ID, next.ID} {
			require.Equal(r, next.ID, r.ok(r.another().RematchUnder(r.Context(), id, r.ann.ID, "", playTo("7"))).ID)
		}
		closed := r.another().view(old.ID, r.bo)
		require.Equal(r, []any{table.Abandoned, &next.ID, old.Commitment}, []any{closed.Status, closed.ReplacedBy, closed.Commitment})
		require.Equal(r, &next.ID, r.view(first, r.bo).RematchID)
		require.True(r, next.NewRules)
		require.JSONEq(r, `{"targetScore":7,"stackTwos":false}`, next.Options())
		require.False(r, r.ok(r.RematchUnder(r.Context(), r.wonByAnn(), r.ann.ID, "", playTo("1"))).NewRules)
		require.Equal(r, []table.Awaited{{Name: "Bo"}, {Name: "Ann"}}, next.Awaited)

		require.Equal(r, next.ID, r.again(first, r.ann, r.bo))
		view := r.spectate(next.ID)
		require.Equal(r, []int{2, 1}, []int{view.SeriesGame, view.Seats[0].SeriesWins})
		r.refused(game.Forbidden)(r.RematchUnder(r.Context(), first, r.ann.ID, "", playTo("9")))
	})
}

func TestOnlyAHostChangesTheRulesOfARematchThatOthersWaitAt(t *testing.T) {
	inRoom(t, func(r *room) {
		first := r.playOut(r.sit(shuffled(3), r.ann, r.bo, r.cyd), r.ann, r.bo, r.cyd).ID
		id := r.again(first, r.bo, r.cyd)
		r.refused(game.Forbidden)(r.RematchUnder(r.Context(), id, r.cyd.ID, "", playTo("7")))
		r.refused(game.Forbidden)(r.RematchUnder(r.Context(), id, r.guest("Stranger").ID, "", playTo("7")))
		for _, bad := range []table.RuleChange{
			playTo("-1"), {Kind: "top-trumps"}, {Kind: eights.Kind, Setup: quick().Setup},
			{Kind: eights.Kind, Seats: new(2)}, {Kind: eights.Kind, Seats: new(99)}, {Kind: eights.Kind, TurnSeconds: new(-1)},
		} {
			r.refused(game.BadInput)(r.RematchUnder(r.Context(), id, r.bo.ID, "", bad))
		}
		require.Equal(r, table.Waiting, r.spectate(id).Status)

		keyed := playTo("7")
		keyed.ID = game.NewID()
		r.ok(r.RematchUnder(r.Context(), id, r.bo.ID, "", keyed))
		last := r.ok(r.RematchUnder(r.Context(), first, r.ann.ID, "", playTo("9"))).ID
		r.ok(r.RematchUnder(r.Context(), id, r.bo.ID, "", keyed))
		require.Equal(r, &last, r.view(first, r.cyd).RematchID, "a late repeat undoes nothing")
	})
}

// A refusing store fails the commits of one game.
type refusing struct {
	table.Store
	game game.ID
}

func (s refusing) Commit(ctx context.Context, commit table.Commit) error {
	if commit.Game == s.game {
		return errors.New("the database is away")
	}
	return s.Store.Commit(ctx, commit)
}

func TestAChangeOfRulesThatBreaksOffAtAnyStepLeavesOneRematch(t *testing.T) {
	inRoom(t, func(r *room) {
		for step := range 2 {
			first, change := r.wonByAnn(), playTo("7")
			change.ID = game.NewID()
			old := r.again(first, r.bo)
			failing := r.another(func(c *table.Config) { c.Store = refusing{r.store, []game.ID{old, first}[step]} })
			_, err := failing.RematchUnder(r.Context(), first, r.ann.ID, "", change)
			require.Error(r, err)
			require.Equal(r, []game.ID{old, change.ID}[step], r.ok(r.Rematch(r.Context(), first, r.bo.ID, "")).ID)
			require.Equal(r, change.ID, r.ok(r.RematchUnder(r.Context(), first, r.ann.ID, "", change)).ID)
		}
	})
}
