package table_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/db/dbtest"
	"cardroom/domain/game"
	"cardroom/domain/table"
	"cardroom/domain/trumps"
)

func TestOneGuestsComingAndGoingUsesUpNoTableForTheOthers(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(shuffled(4), r.ann)
		for range 20 {
			r.ok(r.Join(r.Context(), id, r.bo, ""))
			r.ok(r.Leave(r.Context(), id, r.bo.ID))
		}
		r.refused(game.RateLimited)(r.Join(r.Context(), id, r.bo, ""))

		r.ok(r.Join(r.Context(), id, r.cyd, ""))
		r.sql(fmt.Sprintf(`INSERT INTO entries (game_id, revision, at, action, seat, text, joiner)
			WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1999)
			SELECT '%s', 42 + i, %d, 'message', 1, 'la', '' FROM n`, id, r.now().UnixMilli()))
		r.ok(r.Say(r.Context(), id, r.cyd.ID, "the two thousandth", ""))
		r.refused(game.RateLimited)(r.Say(r.Context(), id, r.cyd.ID, "one more", ""))

		r.ok(r.Say(r.Context(), id, r.ann.ID, "quiet now", ""))
		r.ok(r.AddBot(r.Context(), id, r.ann.ID, game.Easy, nil))
		r.ok(r.Join(r.Context(), id, r.guest("Dee"), ""))
	})
}

func TestAGuestWithAHundredUnfinishedTablesOpensNoMore(t *testing.T) {
	inRoom(t, func(r *room) {
		var last game.ID
		for range 100 {
			last = r.sit(shuffled(2), r.ann)
		}
		r.refused(game.RateLimited)(r.Create(r.Context(), r.ann, shuffled(2)))
		r.ok(r.Leave(r.Context(), last, r.ann.ID))
		r.sit(shuffled(2), r.ann)
		r.another(func(c *table.Config) { c.Unlimited = true }).sit(shuffled(2), r.ann)
	})
}

// endless is Top Trumps in which seat 0 is out at once, and two bots then play all the rounds allowed:
// with one category there is no choice, and these hands come round again.
func endless(origin table.Origin, rounds int) table.Request {
	return table.Request{Kind: trumps.Kind, Origin: origin, Setup: game.Setup{
		Options: fmt.Appendf(nil, `{"roundLimit":%d}`, rounds),
		Deck: []byte(`{"categories":[{"name":"size"}],"cards":[{"name":"a","values":[0]},{"name":"b","values":[1]},{"name":"c","values":[2]},
			{"name":"d","values":[3]},{"name":"e","values":[4]},{"name":"f","values":[5]},{"name":"g","values":[6]}]}`),
		Deals: []byte(`[{"hands":[[0],[1,2,5],[3,6,4]],"leader":1}]`),
	}}
}

func TestBotsPlayALongGameOutInAFewEntries(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(endless("", 1000), r.ann)
		r.ok(r.Start(r.Context(), id, r.ann.ID, game.Medium))
		final := r.until(id, r.ann, func(v *table.Game) bool { return v.Status == table.Finished })
		require.Equal(r, 1000, final.Version)
		require.Equal(r, 3+1+5, final.Revision, "three joins, the round that Ann lost, and 200 moves at a time")
		require.EqualExportedValues(r, final, r.another().view(id, r.ann))
	})
}

// A gated store holds back the moves that bots play out for one origin.
type gated struct {
	table.Store
	origin table.Origin
	open   chan struct{}
}

func (g gated) Commit(ctx context.Context, commit table.Commit) error {
	if charter, _ := g.Charter(ctx, commit.Game); commit.Entry.Action == "play-out" && charter.Origin == g.origin {
		<-g.open
	}
	return g.Store.Commit(ctx, commit)
}

func TestAnAddressWithABacklogOfBotsGamesOpensNoMoreAndDelaysNoOther(t *testing.T) {
	inRoom(t, func(r *room) {
		gate := gated{r.store, "busy", make(chan struct{})}
		r = r.another(func(c *table.Config) { c.Store = gate })
		var ids []game.ID
		for range 20 {
			ids = append(ids, r.sit(endless("busy", 5), r.ann))
			r.ok(r.Start(r.Context(), ids[len(ids)-1], r.ann.ID, game.Medium))
		}
		require.Eventually(r, func() bool {
			_, err := r.Create(r.Context(), r.bo, table.Request{Origin: "busy"})
			return game.CodeOf(err) == game.RateLimited
		}, time.Minute, time.Millisecond)

		finished := func(v *table.Game) bool { return v.Status == table.Finished }
		other := r.sit(endless("quiet", 5), r.bo)
		r.ok(r.Start(r.Context(), other, r.bo.ID, game.Medium))
		r.until(other, r.bo, finished)

		close(gate.open)
		for _, id := range ids {
			r.until(id, r.ann, finished)
		}
		r.sit(endless("busy", 5), r.ann)
	})
}

func TestADeckIsStoredOnceHoweverManyGamesUseIt(t *testing.T) {
	inRoom(t, func(r *room) {
		request := outAtOnce()
		request.Setup.Deck = []byte(strings.Replace(string(request.Setup.Deck), `"a"`, `"Aardvark"`, 1))
		for range 2 {
			id := r.sit(request, r.ann)
			r.ok(r.Start(r.Context(), id, r.ann.ID, game.Easy))
			record := r.playOut(id, r.ann).Record
			require.Contains(r, *record, "Aardvark")
			require.Equal(r, record, r.another().spectate(id).Record)
			r.ok(r.Rematch(r.Context(), id, r.ann.ID, ""))
		}
		var copies int
		require.NoError(r, dbtest.Direct(r, r.location).QueryRowContext(r.Context(), `SELECT COUNT(*) FROM (
			SELECT charter AS stored FROM games UNION ALL SELECT record FROM results UNION ALL SELECT deck FROM game_decks
		) AS texts WHERE stored LIKE '%Aardvark%'`).Scan(&copies))
		require.Equal(r, 1, copies)
	})
}
