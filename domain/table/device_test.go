package table_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger"
	"cardroom/domain/table"
)

// share opens a table for guests who pass one tablet round.
func (r *room) share(request table.Request, guests ...guest.Guest) game.ID {
	r.Helper()
	id := r.sit(request, guests[0])
	for _, g := range guests {
		r.ok(r.Hall.Join(r.Context(), id, g, "", "tablet"))
	}
	return id
}

func TestNoClockRunsWhileEveryoneIsOnOneDevice(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.share(barren(), r.ann, r.bo)
		r.pass(time.Hour)
		view := r.another().spectate(id)
		require.Equal(r, []game.Seat{game.NoSeat, 0}, []game.Seat{view.Seats[0].SharesDeviceWith, view.Seats[1].SharesDeviceWith})
		require.Nil(r, view.Deadline)
		require.Zero(r, view.Version)
	})
}

func TestTheClockRunsForAsLongAsSomeoneIsElsewhere(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.share(shuffled(3), r.ann, r.bo)
		r.refused(game.BadInput)(r.Hall.Join(r.Context(), id, r.cyd, "", table.Device(strings.Repeat("x", 129))))
		view := r.ok(r.Hall.Join(r.Context(), id, r.cyd, "", "phone"))
		require.NotNil(r, view.Deadline)
		require.Equal(r, game.NoSeat, view.Seats[2].SharesDeviceWith)
		require.Nil(r, r.ok(r.Leave(r.Context(), id, r.cyd.ID)).Deadline)
	})
}

func TestABotCanStandInForSomeoneWhomTheDeviceHasLost(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.share(quick(), r.ann, r.bo)
		defer r.watch(id, r.ann).Close()
		r.move(id, r.ann, "3C")
		r.pass(time.Minute)
		require.NotNil(r, r.ok(r.StandIn(r.Context(), id, r.ann.ID, 1)).Deadline)
	})
}

func TestThoseWhoShareADeviceHaveTheGameInTheirHistoriesButNotInTheirRatings(t *testing.T) {
	inRoom(t, func(r *room) {
		dee := r.guest("Dee")
		id := r.share(shuffled(4), r.ann, r.bo, dee)
		require.True(r, r.ok(r.Join(r.Context(), id, r.cyd, "")).LeavingLoses)
		require.False(r, r.view(id, dee).LeavingLoses)
		r.ok(r.Leave(r.Context(), id, dee.ID))
		require.NotNil(r, r.playOut(id, r.ann, r.bo, r.cyd).Ending(r.Context()))
		for _, g := range []guest.Guest{r.ann, r.bo, dee} {
			require.Equal(r, []ledger.Ending{ledger.Finished}, r.endings(g))
			require.Empty(r, r.gains(g))
		}
		require.Len(r, r.gains(r.cyd), 1)
	})
}

func TestUpdatesThatAreFaceDownTellASpectatorsStory(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(barren(), r.ann)
		own, err := r.Watch(r.Context(), id, r.ann.ID, new(0), func() {})
		require.NoError(r, err)
		updates := table.FaceDown(own)
		defer updates.Close()
		waiting, _ := updates.Next()
		require.Equal(r, game.Seat(0), waiting.Game.MySeat)

		r.ok(r.Join(r.Context(), id, r.bo, ""))
		r.move(id, r.ann, "draw")
		dealt, _ := updates.Next()
		require.Equal(r, table.Game{Shared: dealt.Game.Shared, MySeat: game.NoSeat}, *dealt.Game)
		require.Equal(r, r.story(id, guest.Guest{}, 0), append(texts(waiting), texts(dealt)...))
	})
}
