package e2e

import (
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/db/dbtest"
	"cardroom/domain/game"
	"cardroom/graph/apitest"
)

func TestTwoServersServeOneGameAlsoAfterTheirListenersWereCut(t *testing.T) {
	url := dbtest.PostgreSQL(t)
	near, far := serve(t, "--db", url), serve(t, "--db", url)
	id, players := near.seat(quick, 2)
	near.watch(players[0], id)
	watcher := far.watch(players[1], id)

	presence, err := far.Connect(t.Context())
	require.NoError(t, err)
	defer presence.CloseNow()
	require.NoError(t, presence.Begin(t.Context(), "1", `subscription($id:ID!){seatsConnected(gameId:$id)}`, vars{"id": id}))
	for seats := []int{}; len(seats) < 2; {
		require.NoError(t, presence.Next(t.Context(), &seats))
	}

	near.ok(players[0].Move(t.Context(), id, 0, "3C"))
	far.untilVersion(watcher, 1)

	var cut int
	require.NoError(t, dbtest.Direct(t, url).QueryRow(
		`SELECT COUNT(pg_terminate_backend(pid)) FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = current_database()`).Scan(&cut))
	require.Equal(t, 2, cut)
	near.ok(players[1].Move(t.Context(), id, 1, "4C"))
	far.untilVersion(watcher, 2)
	require.Equal(t, "FINISHED", far.ok(far.as(players[0]).Move(t.Context(), id, 2, "5C")).Status)
}

func TestRacesAcrossTwoServersHaveOneWinner(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		servers := []server{serve(t, "--db", location), serve(t, "--db", location)}
		id, players := servers[0].seat(quick, 1)
		var racers []apitest.Client
		for i := range 20 {
			racer, err := servers[i%2].Guest(t.Context(), fmt.Sprint("Racer ", i))
			require.NoError(t, err)
			racers = append(racers, racer)
		}

		var racing sync.WaitGroup
		var seated atomic.Int64
		for _, racer := range racers {
			racing.Go(func() {
				if _, err := racer.Join(t.Context(), id); err == nil {
					seated.Add(1)
				} else if game.CodeOf(err) != game.Forbidden {
					t.Error(err)
				}
			})
		}
		racing.Wait()
		require.EqualValues(t, 1, seated.Load())

		for i := range 50 {
			racing.Go(func() {
				if _, err := servers[i%2].as(players[0]).Move(t.Context(), id, 0, "draw"); err != nil {
					t.Error(err)
				}
			})
		}
		racing.Wait()
		for _, s := range servers {
			g := s.ok(s.Game(t.Context(), id))
			require.Equal(t, []int{1, 3}, []int{g.Version, g.Revision})
		}
	})
}
