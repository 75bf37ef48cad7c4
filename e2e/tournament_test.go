package e2e

import (
	"context"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/db/dbtest"
	"cardroom/domain/game"
	"cardroom/graph/apitest"
)

func TestAClassBehindOneAddressPlaysATournamentUnderTheDefaultLimits(t *testing.T) {
	s := serve(t, "--db", dbtest.SQLite(t))
	room, err := s.Tournament(t.Context(), apitest.Pupils, 2, `{kind:TOP_TRUMPS,seats:4,roundLimit:3}`, func() {})
	require.NoError(t, err)
	require.Len(t, room.Standings, apitest.Pupils)
	for _, standing := range room.Standings {
		require.Equal(t, 2, standing.Games)
	}
}

// advance takes a tournament one step on, from wherever a crash left it.
func advance(ctx context.Context, id string, organiser, member apitest.Client) (finished bool, err error) {
	room, err := member.RoomCall(ctx, `{room(id:%q)`, id)
	switch {
	case err != nil:
	case room.Tournament == nil:
		_, err = organiser.RoomCall(ctx, `mutation{startTournament(roomId:%q,game:{kind:TOP_TRUMPS,seats:2,roundLimit:1,key:"cup"},rounds:6)`, id)
	case room.Tournament.Finished:
		return true, nil
	case room.Tournament.RoundOver:
		_, err = organiser.RoomCall(ctx, `mutation{startRound(roomId:%q,round:%d)`, id, room.Tournament.Round+1)
	case room.MyTable != nil:
		var g apitest.Game
		if g, err = member.Join(ctx, room.MyTable.ID); err == nil && len(g.LegalMoves) > 0 {
			_, err = member.Move(ctx, g.ID, g.Version, g.LegalMoves[0].Notation)
		}
	}
	return false, err
}

func TestKillingTheServerDuringATournamentGivesNobodyTwoTablesAndCountsEachResultOnce(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		random := rand.New(rand.NewPCG(3, 3))
		s := serve(t, "--db", location, "--no-rate-limits")
		organiser, err := s.Guest(t.Context(), "Organiser")
		require.NoError(t, err)
		room, err := organiser.RoomCall(t.Context(), `mutation{createRoom(name:"Club")`)
		require.NoError(t, err)
		members := make([]apitest.Client, 8)
		for i := range members {
			members[i], err = s.Guest(t.Context(), "Member")
			require.NoError(t, err)
			_, err = members[i].RoomCall(t.Context(), `mutation{joinRoom(code:%q)`, room.Code)
			require.NoError(t, err)
		}
		const kills = 8
		for life := range kills + 1 {
			steps := make(chan struct{}, 1<<20)
			var playing sync.WaitGroup
			for _, member := range members {
				playing.Go(func() {
					var err error
					for finished := false; err == nil && (!finished || life < kills); steps <- struct{}{} {
						finished, err = advance(t.Context(), room.ID, s.as(organiser), s.as(member))
					}
					if game.CodeOf(err) != "" {
						t.Error("refused:", err)
					}
				})
			}
			if life < kills {
				for range 1 + random.IntN(24) {
					<-steps
				}
				s.Kill()
			}
			if playing.Wait(); life < kills {
				s = serve(t, "--db", location, "--no-rate-limits")
			}
		}

		room, err = s.as(organiser).RoomCall(t.Context(), `{room(id:%q)`, room.ID)
		require.NoError(t, err)
		require.Equal(t, room.Standings, room.Tournament.Standings)
		require.Len(t, room.Standings, len(members))
		for _, standing := range room.Standings {
			require.Equal(t, 6, standing.Games)
		}
		var games int
		require.NoError(t, dbtest.Direct(t, location).QueryRow("SELECT COUNT(*) FROM games").Scan(&games))
		require.Equal(t, 6*len(members)/2, games)
	})
}
