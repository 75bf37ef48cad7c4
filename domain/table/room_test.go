package table_test

import (
	"context"
	"log/slog"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/db"
	"cardroom/db/dbtest"
	"cardroom/domain/bots"
	"cardroom/domain/eights"
	"cardroom/domain/game"
	"cardroom/domain/games"
	"cardroom/domain/guest"
	"cardroom/domain/table"
	"cardroom/domain/words"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

// botDelay is so long that a bot moves only when a test lets time pass.
const botDelay = time.Hour

// A room is a hall on a real database, with a clock that only the test moves.
type room struct {
	*testing.T
	*table.Hall
	store        *db.Store
	location     string
	clock        *atomic.Int64
	ann, bo, cyd guest.Guest
}

func inRoom(t *testing.T, test func(*room)) {
	dbtest.Each(t, func(t *testing.T, location string) {
		r := &room{T: t, store: dbtest.Open(t, location), location: location, clock: new(atomic.Int64)}
		r.clock.Store(time.Date(2030, time.March, 10, 12, 0, 0, 0, time.UTC).UnixNano())
		r.ann, r.bo, r.cyd = r.guest("Ann"), r.guest("Bo"), r.guest("Cyd")
		test(r.another())
	})
}

// Join is for a guest who shares no device.
func (r *room) Join(ctx context.Context, id game.ID, g guest.Guest, entropy string) (*table.Game, error) {
	return r.Hall.Join(ctx, id, g, entropy, "")
}

// GamesOf returns the games of SeatedAt.
func (r *room) GamesOf(ctx context.Context, caller guest.ID) ([]table.Game, error) {
	ids, err := r.SeatedAt(ctx, caller)
	require.NoError(r, err)
	return r.Games(ctx, ids, caller)
}

// another is a second server on the same database, or this one after a restart.
func (r *room) another(changes ...func(*table.Config)) *room {
	config := table.Config{
		Store: r.store, Engines: games.All,
		Bots: bots.NewPool(1), BotDelay: botDelay, Now: r.now, Log: slog.New(slog.NewTextHandler(r.Output(), nil)),
	}
	for _, change := range changes {
		change(&config)
	}
	other := *r
	other.Hall = table.NewHall(config)
	r.Cleanup(other.Close)
	return &other
}

func (r *room) now() time.Time { return time.Unix(0, r.clock.Load()).UTC() }

// pass lets time go by, with a second for the sweep to notice.
func (r *room) pass(d time.Duration) {
	r.clock.Add(int64(d + time.Second))
	r.Sweep()
}

func (r *room) guest(name string) guest.Guest {
	guests := guest.NewRegistry(r.store)
	token, err := guests.Create(r.Context(), name, false)
	require.NoError(r, err)
	id, err := guests.Identify(r.Context(), token)
	require.NoError(r, err)
	return guest.Guest{ID: id, Name: name}
}

// watch keeps a guest's page open, until it is closed or the test ends.
func (r *room) watch(id game.ID, g guest.Guest) table.Stream[*table.Update] {
	r.Helper()
	updates, err := r.Watch(r.Context(), id, g.ID, nil, func() {})
	require.NoError(r, err)
	updates.Next()
	return updates
}

// spectate looks at a game without making anyone present.
func (r *room) spectate(id game.ID) *table.Game {
	r.Helper()
	return r.view(id, guest.Guest{})
}

func (r *room) sql(statements ...string) {
	r.Helper()
	dbtest.Exec(r, dbtest.Direct(r, r.location), statements...)
}

func (r *room) ok(view *table.Game, err error) *table.Game {
	r.Helper()
	require.NoError(r, err)
	return view
}

// refused checks a call's refusal, as in r.refused(game.Forbidden)(r.Join(…)).
func (r *room) refused(code game.Code) func(*table.Game, error) {
	return func(_ *table.Game, err error) {
		r.Helper()
		require.Equal(r, code, game.CodeOf(err), "the error is %v", err)
	}
}

// sit opens a table at which the first guest is host, and seats the others.
func (r *room) sit(request table.Request, guests ...guest.Guest) game.ID {
	r.Helper()
	id := r.ok(r.Create(r.Context(), guests[0], request)).ID
	for _, g := range guests[1:] {
		r.ok(r.Join(r.Context(), id, g, ""))
	}
	return id
}

func (r *room) view(id game.ID, g guest.Guest) *table.Game {
	r.Helper()
	return r.ok(r.Game(r.Context(), id, g.ID))
}

func (r *room) move(id game.ID, g guest.Guest, notation string) *table.Game {
	r.Helper()
	return r.ok(r.Move(r.Context(), id, g.ID, r.view(id, g).Version, notation))
}

// playOut makes the guests' first legal moves until the game ends.
func (r *room) playOut(id game.ID, guests ...guest.Guest) *table.Game {
	for {
		for _, g := range guests {
			view := r.until(id, g, func(v *table.Game) bool { return v.Status != table.Playing || v.Seats[v.Turn].Level == "" })
			if view.Status != table.Playing {
				return view
			}
			if len(view.LegalMoves) > 0 {
				r.move(id, g, view.LegalMoves[0].Notation)
			}
		}
	}
}

// until watches a game until it is so.
func (r *room) until(id game.ID, g guest.Guest, so func(*table.Game) bool) *table.Game {
	r.Helper()
	wake, woken := waker()
	updates, err := r.Watch(r.Context(), id, g.ID, nil, wake)
	require.NoError(r, err)
	defer updates.Close()
	for {
		if update := next(r.T, updates, woken); so(update.Game) {
			return update.Game
		}
	}
}

func waker() (func(), chan struct{}) {
	woken := make(chan struct{}, 1)
	return func() {
		select {
		case woken <- struct{}{}:
		default:
		}
	}, woken
}

func next[T any](t *testing.T, stream table.Stream[T], woken chan struct{}) T {
	t.Helper()
	for {
		if value, ok := stream.Next(); ok {
			return value
		}
		select {
		case <-woken:
		case <-time.After(time.Minute):
			t.Fatal("nothing came")
		}
	}
}

// story is what a guest has been told since a revision.
func (r *room) story(id game.ID, g guest.Guest, after int) []string {
	updates, err := r.Watch(r.Context(), id, g.ID, &after, func() {})
	require.NoError(r, err)
	defer updates.Close()
	update, _ := updates.Next()
	return texts(update)
}

func texts(update *table.Update) (texts []string) {
	for _, told := range update.Events(words.English) {
		texts = append(texts, told.Sentence.String())
	}
	return texts
}

func names(view *table.Game) (names []string) {
	for _, seat := range view.Seats {
		names = append(names, seat.Name)
	}
	return names
}

// shuffled is Crazy Eights for one round.
func shuffled(seats int) table.Request {
	return table.Request{Kind: eights.Kind, Seats: &seats, Setup: game.Setup{Options: []byte(`{"targetScore":1}`)}}
}

// quick is a game for two that seat 0 wins by 3C, 4C, 5C.
func quick() table.Request {
	return table.Request{Kind: eights.Kind, BotsPause: true, Setup: game.Setup{
		Options: []byte(`{"targetScore":1}`),
		Deals:   []byte(`[{"hands":[["3C","5C"],["4C","9H"]],"top":"7C","stock":["KD","KH","KS","JD"]}]`),
	}}
}

// barren is a game for two in which nothing fits for twelve draws.
func barren() table.Request {
	return table.Request{Kind: eights.Kind, BotsPause: true, Setup: game.Setup{
		Deals: []byte(`[{"hands":[["3H"],["4H"]],"top":"7C","stock":["3S","4S","5S","6S","9S","10S","3D","4D","5D","6D","9D","10D","JD"]}]`),
	}}
}
