package db_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/db/dbtest"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/table"
)

func TestSignalsReachOtherServersAlsoAfterTheListenerWasCut(t *testing.T) {
	location := dbtest.PostgreSQL(t)
	near, far := dbtest.Open(t, location).Feed(), dbtest.Open(t, location).Feed()
	heard, connected := make(chan table.Signal, 1000), make(chan struct{}, 2)
	go far.Listen(t.Context(), func(signal table.Signal) { heard <- signal }, func() { connected <- struct{}{} })

	const most = guest.ID(math.MaxInt64)
	largest := table.Signal{Game: game.NewID(), Watchers: &table.Watchers{Server: "ABCDEFGH", Guests: []guest.ID{most, most, most, most, most, most}, Asks: true}}
	for range 2 {
		<-connected
		far.Send(table.Signal{Game: "its own", Revision: 1})
		for range 200 {
			near.Send(largest)
		}
		for range 200 {
			require.Equal(t, largest, <-heard)
		}
		dbtest.Exec(t, dbtest.Direct(t, location), "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = current_database()")
	}
}
