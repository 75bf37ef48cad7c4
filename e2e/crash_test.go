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

// A pair plays one short game after another, and remembers what was acknowledged.
type pair struct {
	players []apitest.Client
	games   []string
	// acknowledged holds each game's moves by version.
	acknowledged map[string]map[int]string
}

// step makes one call that changes something, and carries on from wherever a crash left it.
func (p *pair) step(ctx context.Context, s server) error {
	host, g := s.as(p.players[0]), apitest.Game{Status: "FINISHED"}
	var err error
	if len(p.games) > 0 {
		if g, err = host.Game(ctx, p.games[len(p.games)-1]); err != nil {
			return err
		}
	}
	switch g.Status {
	case "FINISHED":
		if g, err = host.Create(ctx, vars{"kind": "TOP_TRUMPS", "seats": 2, "roundLimit": 6, "turnSeconds": 0}); err == nil {
			p.games, p.acknowledged[g.ID] = append(p.games, g.ID), map[int]string{}
		}
	case "WAITING":
		_, err = s.as(p.players[1]).Join(ctx, g.ID)
	default:
		mover := s.as(p.players[*g.Turn])
		if g, err = mover.Game(ctx, g.ID); err != nil {
			return err
		}
		move := g.LegalMoves[g.Version%len(g.LegalMoves)].Notation
		if _, err = mover.Move(ctx, g.ID, g.Version, move); err == nil {
			p.acknowledged[g.ID][g.Version] = move
		}
	}
	return err
}

func TestKillingTheServerUnderLoadLosesNoAcknowledgedMoveAndCountsEachGameOnce(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		random := rand.New(rand.NewPCG(9, 9))
		s := serve(t, "--db", location, "--no-rate-limits")
		pairs := make([]*pair, 8)
		for i := range pairs {
			_, players := s.seat(quick, 2)
			pairs[i] = &pair{players: players, acknowledged: map[string]map[int]string{}}
		}
		for range 6 {
			steps := make(chan struct{}, 1<<16)
			var playing sync.WaitGroup
			for _, p := range pairs {
				playing.Go(func() {
					var err error
					for ; err == nil; steps <- struct{}{} {
						err = p.step(t.Context(), s)
					}
					if game.CodeOf(err) != "" {
						t.Error("refused:", err)
					}
				})
			}
			for range 40 + random.IntN(80) {
				<-steps
			}
			s.Kill()
			playing.Wait()
			s = serve(t, "--db", location, "--no-rate-limits")
		}

		finished := 0
		for _, p := range pairs {
			finished += s.audit(p)
		}
		var stats struct{ GamesPlayed int }
		require.NoError(t, s.Do(t.Context(), `{stats(kind:TOP_TRUMPS){gamesPlayed}}`, nil, &stats))
		require.Greater(t, finished, len(pairs))
		require.Equal(t, finished, stats.GamesPlayed)
	})
}

// audit checks a pair's moves and ratings against the server, and counts their finished games.
func (s server) audit(p *pair) (finished int) {
	for id, moves := range p.acknowledged {
		var g struct {
			Status string
			Moves  []struct{ Notation string }
		}
		require.NoError(s.t, s.Do(s.t.Context(), `query($id:ID!){game(id:$id){status moves{notation}}}`, vars{"id": id}, &g))
		for version, move := range moves {
			require.Greater(s.t, len(g.Moves), version)
			require.Equal(s.t, move, g.Moves[version].Notation)
		}
		if g.Status == "FINISHED" {
			finished++
		}
	}
	var me struct{ Rating struct{ Games int } }
	require.NoError(s.t, s.as(p.players[1]).Do(s.t.Context(), `{me{rating(kind:TOP_TRUMPS){games}}}`, nil, &me))
	require.Equal(s.t, finished, me.Rating.Games)
	return finished
}

func TestBotsAndClocksResumeAfterAKillWithoutAnyoneOpeningTheGame(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		t.Parallel()
		s := serve(t, "--db", location, "--bot-delay", "2s")
		withBot, alone := s.seat(quick, 1)
		s.ok(alone[0].Fill(t.Context(), withBot, "MEDIUM"))
		clocked, _ := s.seat(vars{"kind": "CRAZY_EIGHTS", "seats": 2, "turnSeconds": 2}, 2)
		s.ok(alone[0].Move(t.Context(), withBot, 0, "3C"))
		s.Kill()

		serve(t, "--db", location)
		direct := dbtest.Direct(t, location)
		eventually(t, func() bool {
			var games int
			err := direct.QueryRow(`SELECT COUNT(DISTINCT game_id) FROM entries
				WHERE (game_id = $1 AND action = 'move' AND seat = 1) OR (game_id = $2 AND action = 'timeout')`, withBot, clocked).Scan(&games)
			return err == nil && games == 2
		})
	})
}
