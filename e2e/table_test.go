package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/db/dbtest"
	"cardroom/graph/apitest"
)

func TestAGameGoesOnWhenSomeoneLeavesAndTellsWhoeverReconnectsAllButHiddenCards(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		s := serve(t, "--db", location)
		id, players := s.seat(quick, 2)
		// Seat 1 draws the KD, KH and KS, none of which fits the 3C, and hangs up.
		seen := s.ok(players[0].Move(t.Context(), id, 0, "3C")).Revision
		for version := 1; version <= 3; version++ {
			s.ok(players[1].Move(t.Context(), id, version, "draw"))
		}
		s.ok(players[0].Leave(t.Context(), id))
		s.Kill()
		s = serve(t, "--db", location)

		reconnect := func(guest apitest.Client) string {
			socket, err := s.as(guest).Connect(t.Context())
			require.NoError(t, err)
			defer socket.CloseNow()
			require.NoError(t, socket.Begin(t.Context(), "1",
				`subscription($id:ID!,$after:Int){gameUpdated(id:$id,after:$after){game{status} events{...on CardsDrawn{text cards} ...on GameFinished{winners}}}}`,
				vars{"id": id, "after": seen}))
			message, err := socket.Receive(t.Context())
			require.NoError(t, err)
			return string(message.Payload)
		}
		// The bot that took seat 0 goes out with the 5C.
		require.Equal(t, []int{0}, s.ok(s.as(players[1]).PlayOut(t.Context(), id)).Winners)
		require.Regexp(t, `"FINISHED".*"KD".*"KH".*"KS".*"winners":\[0\]`, reconnect(players[1]))
		for _, other := range []apitest.Client{players[0], {}} {
			traffic := reconnect(other)
			require.Contains(t, traffic, "draws a card")
			require.NotRegexp(t, `K[DHS]`, traffic)
		}
	})
}
