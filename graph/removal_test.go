package graph_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
)

func TestWhoeverIsAtATableThatIsRemovedIsTold(t *testing.T) {
	onEach(t, func(s *server) {
		input := vars{"kind": "TOP_TRUMPS", "seats": 2, "key": "once"}
		id, players := s.seat(input, 2)
		require.Equal(s, "GameRemoved", s.toldAfter(players[0], id, func() { require.NoError(s, s.store.RemoveTable(s.Context(), game.ID(id))) }))
		for _, query := range []string{gameByID, `query($id:ID!){replay(gameId:$id){version}}`, `mutation($id:ID!){sendMessage(gameId:$id,message:"hi"){id}}`} {
			s.refuses(players[1], query, vars{"id": id}, game.NotFound, "operator has removed this table")
		}
		_, err := players[0].Create(s.Context(), input)
		require.ErrorContains(s, err, "operator has removed this table")
		s.answers(players[0], `{me{games{id} history{games{id}}}}`, nil, `{"me":{"games":[],"history":{"games":[]}}}`)
		for _, rows := range []string{"entries", "agenda", "game_decks", "appearances"} {
			require.Zero(s, s.rows(rows), rows)
		}
	})
}

func TestATournamentGoesOnPastATableThatWasRemoved(t *testing.T) {
	onEach(t, func(s *server) {
		c := s.club("Ann", "Bo", "Cyd", "Di")
		c.organise("startTournament", ladder+",rounds:2")
		require.NoError(s, s.store.RemoveTable(s.Context(), game.ID(c.sit(c.members[0])[0])))
		require.True(s, c.view(c.organiser).Tournament.RoundOver)
		c.organise("startRound", "round:2")
		c.sit(c.members...)
		require.Equal(s, []string{"1 Ann 1 1 100.0", "2 Bo 1 0 50.0", "2 Cyd 1 0 50.0", "4 Di 1 0 0.0"}, lines(c.view(c.organiser).Tournament.Standings))
	})
}

func TestNobodyScoresAtARemovedTableOfAnEarlierRound(t *testing.T) {
	onEach(t, func(s *server) {
		c := s.club("Ann", "Bo", "Cyd", "Di")
		c.organise("startTournament", ladder+",rounds:2")
		first := c.sit(c.members...)[0]
		c.organise("startRound", "round:2")
		c.sit(c.members...)
		require.NoError(s, s.store.RemoveTable(s.Context(), game.ID(first)))
		require.Equal(s, []string{"1 Ann 1 1 100.0", "2 Bo 1 0 50.0", "2 Cyd 1 0 50.0", "4 Di 1 0 0.0"}, lines(c.view(c.organiser).Tournament.Standings))
	})
}

func TestARematchsHostChangesItsRulesThoughTheGameBeforeWasRemoved(t *testing.T) {
	s := startOnSQLite(t)
	ann, bob := s.guest("Ann"), s.guest("Bob")
	before := s.between(quick, ann, bob)
	s.winQuick(before, ann, bob)
	next := s.ok(ann.Rematch(t.Context(), before)).ID
	s.ok(ann.Join(t.Context(), next))
	require.NoError(t, s.store.RemoveTable(t.Context(), game.ID(before)))
	const change = `mutation($id:ID!){rematch(gameId:$id,rules:{kind:CRAZY_EIGHTS,turnSeconds:45}){turnSeconds}}`
	s.refuses(bob, change, vars{"id": next}, game.Forbidden, "host")
	s.answers(ann, change, vars{"id": next}, `{"rematch":{"turnSeconds":45}}`)
}
