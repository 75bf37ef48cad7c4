package graph_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/db/dbtest"
	"cardroom/domain/game"
	"cardroom/graph/apitest"
)

const gameByID = `query($id:ID!){game(id:$id){id}}`

// rows counts those of a table that meet a condition.
func (s *server) rows(from string) (count int) {
	s.Helper()
	require.NoError(s, dbtest.Direct(s, s.location).QueryRowContext(s.Context(), "SELECT COUNT(*) FROM "+from).Scan(&count))
	return count
}

func (s *server) prune(before time.Time, want int) {
	s.Helper()
	foretold, err := s.store.Prunable(s.Context(), before)
	require.NoError(s, err)
	pruned, err := s.store.Prune(s.Context(), before)
	require.NoError(s, err)
	require.Equal(s, []int{want, want}, []int{foretold, pruned})
}

func (c *club) latestGame() string {
	var room struct{ RecentGames []struct{ ID string } }
	require.NoError(c, c.organiser.Do(c.Context(), `query($id:ID!){room(id:$id){recentGames{id}}}`, vars{"id": c.id}, &room))
	return room.RecentGames[0].ID
}

func TestPruningDropsOldLogsAndRecordsAndChangesNoFigure(t *testing.T) {
	onEach(t, func(s *server) {
		c := s.club("Ann", "Bo")
		ann, bo := c.members[0], c.members[1]
		two := vars{"kind": "CRAZY_EIGHTS", "seats": 2, "targetScore": 1, "turnSeconds": 0}
		c.walkOver(ann, bo)
		c.walkOver(bo, ann)
		old := c.latestGame()
		running := c.open(vars{"kind": "CRAZY_EIGHTS", "seats": 3, "turnSeconds": 0}, ann, bo, c.join("Cyd"))
		c.ok(c.members[2].Leave(c.Context(), running))
		waiting, closed := c.open(two, ann), c.open(two, bo)
		c.ok(bo.Leave(c.Context(), closed))
		s.clock.Add(int64(time.Hour))
		c.walkOver(ann, bo)
		recent := c.latestGame()

		// Another server has nothing in memory.
		figures := func() string {
			asker := ann
			asker.URL = start(s, s.location).URL
			return s.raw(asker, `query($id:ID!){
				stats(kind:CRAZY_EIGHTS){gamesPlayed humanWins computerWins averageDraws mostRounds}
				room(id:$id){standings{place member{name} games wins points} recentGames{id players{name won}}}
				me{rating(kind:CRAZY_EIGHTS){value deviation games points{at value}} history{games{id status rounds players{name score won}}}}}`, vars{"id": c.id})
		}
		before := figures()
		require.Contains(s, before, `"gamesPlayed":3`)
		require.Contains(s, before, `"member":{"name":"Ann"},"games":3`)

		s.prune(noon, 0)
		s.prune(noon.Add(time.Minute), 3)
		s.prune(noon.Add(time.Minute), 0)
		require.JSONEq(s, before, figures())
		require.NoError(s, s.store.Recount(s.Context()))
		require.JSONEq(s, before, figures())

		require.Zero(s, s.rows(fmt.Sprintf("entries WHERE game_id NOT IN ('%s', '%s', '%s')", running, waiting, recent)))
		require.Equal(s, 1, s.rows("results WHERE record <> ''"))
		require.Equal(s, 3, s.rows("games WHERE charter <> ''"))
		for _, id := range []string{running, waiting, recent} {
			s.ok(ann.Game(s.Context(), id))
		}
		for _, query := range []string{gameByID, `query($id:ID!){replay(gameId:$id){version}}`, `mutation($id:ID!){rematch(gameId:$id){id}}`} {
			s.refuses(ann, query, vars{"id": old}, game.NotFound, "its moves are no longer kept")
		}
		require.Contains(s, s.raw(ann, gameByID, vars{"id": old}), `"gone":"PRUNED"`)
		s.answers(ann, `{me{history{games{pruned}}}}`, nil, `{"me":{"history":{"games":[{"pruned":false},{"pruned":true},{"pruned":true}]}}}`)
	})
}

func TestATournamentWhoseRoundWasPrunedCanStillBeFinished(t *testing.T) {
	c := startOnSQLite(t).club("Ann", "Bo", "Cyd", "Di")
	c.organise("startTournament", ladder+",rounds:2")
	c.sit(c.members...)
	c.prune(noon.Add(time.Minute), 1)
	ended := c.organise("finishTournament", "").Tournament
	require.True(t, ended.Finished)
	require.Equal(t, []string{"1 Ann 1 1 100.0", "2 Bo 1 0 50.0", "2 Cyd 1 0 50.0", "4 Di 1 0 0.0"}, lines(ended.Standings))
	require.Zero(t, c.rows("entries"))
}

func TestWhoeverStillWatchesAPrunedGameIsTold(t *testing.T) {
	s := startOnSQLite(t)
	id, players := s.seat(quick, 2)
	s.ok(players[0].Leave(s.Context(), id))
	s.ok(players[1].PlayOut(s.Context(), id))
	require.Equal(t, "GamePruned", s.toldAfter(players[1], id, func() { s.prune(noon.Add(time.Minute), 1) }))
}

// toldAfter returns the event that a watcher gets of something done behind the server's back.
func (s *server) toldAfter(watcher apitest.Client, id string, do func()) string {
	s.Helper()
	socket := s.socket(watcher.Connect(s.Context()))
	require.NoError(s, socket.Begin(s.Context(), "1", `subscription($id:ID!){gameUpdated(id:$id){events{__typename}}}`, vars{"id": id}))
	var update struct {
		Events []struct {
			Type string `json:"__typename"`
		}
	}
	require.NoError(s, socket.Next(s.Context(), &update))
	do()
	s.clock.Add(int64(3 * time.Second))
	s.resolver.Hall.Sweep()
	require.NoError(s, socket.Next(s.Context(), &update))
	require.Len(s, update.Events, 1)
	return update.Events[0].Type
}
