package graph_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/db/dbtest"
	"cardroom/domain/game"
	"cardroom/domain/trumps"
)

// BenchmarkMoveInALongGame times the first and the last 200 moves of 2,000 rounds
// of Top Trumps, each from its request until a watcher has its events.
func BenchmarkMoveInALongGame(b *testing.B) {
	const rounds, sample = 2000, 200
	// Whoever chooses can give the round to either player, and so keep the game going.
	const endless = `{"deck":{"categories":[{"name":"up"},{"name":"down","lowerWins":true}],"cards":[
		{"name":"a","values":[1,1]},{"name":"b","values":[2,2]},{"name":"c","values":[3,3]},{"name":"d","values":[4,4]}]},
		"deals":[{"hands":[[0,1],[2,3]],"leader":0}]}`
	s := start(b, dbtest.SQLite(b))
	var early, late time.Duration
	for b.Loop() {
		id, players := s.seat(vars{"kind": "TOP_TRUMPS", "rig": endless}, 2)
		watcher := s.socket(s.Connect(b.Context()))
		require.NoError(b, watcher.Begin(b.Context(), "1", watchEvents, vars{"id": id}))
		require.NoError(b, watcher.Next(b.Context(), nil))
		match, err := endlessMatch(endless)
		require.NoError(b, err)
		for version := range rounds {
			mover, move := match.Position.Turn(), evenMove(match)
			began := time.Now()
			require.NoError(b, players[mover].Do(b.Context(), `mutation($id:ID!,$version:Int!,$move:String!){makeMove(gameId:$id,version:$version,move:$move){turn}}`,
				vars{"id": id, "version": version, "move": move}, nil))
			require.NoError(b, watcher.Next(b.Context(), nil))
			if version < sample {
				early += time.Since(began)
			} else if version >= rounds-sample {
				late += time.Since(began)
			}
			match, _ = match.Play(move)
		}
	}
	b.ReportMetric(float64(early.Microseconds())/float64(b.N*sample), "µs/early-move")
	b.ReportMetric(float64(late.Microseconds())/float64(b.N*sample), "µs/late-move")
}

func endlessMatch(rig string) (game.Match, error) {
	setup, err := game.ReadRig([]byte(rig))
	if err != nil {
		return game.Match{}, err
	}
	return game.Record{Game: trumps.Kind, Players: make([]string, 2), Setup: setup}.Begin(engines)
}

// evenMove is a category after which nobody is out.
func evenMove(match game.Match) string {
	if next, _, _ := match.Position.Apply("up"); next.Turn() != game.NoSeat {
		return "up"
	}
	return "down"
}
