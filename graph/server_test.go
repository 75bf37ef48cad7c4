package graph_test

import (
	"bytes"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/db"
	"cardroom/db/dbtest"
	"cardroom/domain/bots"
	"cardroom/domain/deck/shelf"
	"cardroom/domain/dossier"
	"cardroom/domain/erasure"
	"cardroom/domain/game"
	"cardroom/domain/games"
	"cardroom/domain/guest"
	"cardroom/domain/picture"
	"cardroom/domain/report"
	"cardroom/domain/room"
	"cardroom/domain/table"
	"cardroom/graph"
	"cardroom/graph/apitest"
	"cardroom/graph/limit"
	"cardroom/graph/transport"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

type vars = apitest.Vars

var (
	engines = games.All
	noon    = time.Date(2030, time.March, 10, 12, 0, 0, 0, time.UTC)
)

// A server is the API on a real database and a real port. Its clock moves only when a test adds to it.
type server struct {
	testing.TB
	apitest.Client
	resolver *graph.Resolver
	api      *transport.Server
	timing   transport.Timing
	proxies  limit.Proxies
	log      lockedBuffer
	location string
	store    *db.Store
	clock    atomic.Int64
}

type lockedBuffer struct {
	sync.Mutex
	text bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.text.Write(p)
}

func (b *lockedBuffer) String() string {
	b.Lock()
	defer b.Unlock()
	return b.text.String()
}

type noMonitor struct{}

func (noMonitor) Answered(string, time.Duration) {}
func (noMonitor) Refused(game.Code)              {}

func start(t testing.TB, location string, changes ...func(*server)) *server {
	s := &server{TB: t, location: location, timing: transport.Timing{Init: time.Hour, Write: time.Hour, Ping: time.Hour}}
	store, log, pool := dbtest.Open(t, location), slog.New(slog.NewTextHandler(&s.log, nil)), bots.NewPool(1)
	s.store = store
	now := func() time.Time { return noon.Add(time.Duration(s.clock.Load())) }
	register := room.NewRegister(store)
	hall := table.NewHall(table.Config{Store: store, Doorman: register, Engines: engines, Bots: pool, Now: now, Log: log})
	t.Cleanup(hall.Close)
	s.resolver = &graph.Resolver{
		Engines: engines, Hall: hall, Guests: guest.NewRegistry(store), Ledger: store,
		Shelf: shelf.New(store, shelf.BuiltInDecks()), Bots: pool, Limits: limit.New(true), Now: now,
	}
	s.resolver.Album = picture.NewAlbum(store)
	s.resolver.House = room.NewHouse(register, hall, now)
	s.resolver.Eraser = erasure.New(store, hall, shelf.BuiltInDecks(), now)
	s.resolver.Dossiers = dossier.Compiler{Store: store, Hall: hall, Engines: engines}
	s.resolver.Reports = report.Box{Store: store, Engines: engines, Hall: hall, Rooms: register, Shelf: s.resolver.Shelf, Now: now}
	s.resolver.Guests.Now = now
	for _, change := range changes {
		change(s)
	}
	go s.resolver.Guests.Run(t.Context(), log)
	s.api = transport.NewServer(graph.NewExecutor(s.resolver, log, noMonitor{}), s.resolver.Limits, s.proxies, s.timing)
	routes := http.NewServeMux()
	routes.Handle("/", s.api)
	routes.Handle("/player.zip", s.api.ServeFile(s.resolver.PlayerFile(log)))
	listener := httptest.NewServer(routes)
	t.Cleanup(listener.Close)
	s.URL = listener.URL
	return s
}

func startOnSQLite(t testing.TB, changes ...func(*server)) *server {
	return start(t, dbtest.SQLite(t), changes...)
}

func onEach(t *testing.T, test func(*server)) {
	dbtest.Each(t, func(t *testing.T, location string) { test(start(t, location)) })
}

func limited(s *server) { s.resolver.Limits = limit.New(false) }

func (s *server) guest(name string) apitest.Client {
	s.Helper()
	client, err := s.Guest(s.Context(), name)
	require.NoError(s, err)
	return client
}

func (s *server) seat(input vars, people int) (string, []apitest.Client) {
	s.Helper()
	g, players, err := s.Seat(s.Context(), input, people)
	require.NoError(s, err)
	return g.ID, players
}

func (s *server) ok(g apitest.Game, err error) apitest.Game {
	s.Helper()
	require.NoError(s, err)
	return g
}

func (s *server) socket(socket apitest.Socket, err error) apitest.Socket {
	s.Helper()
	require.NoError(s, err)
	s.Cleanup(func() { _ = socket.CloseNow() })
	return socket
}

func (s *server) raw(client apitest.Client, query string, variables vars) string {
	s.Helper()
	body, err := client.Raw(s.Context(), query, variables)
	require.NoError(s, err)
	return string(body)
}

func (s *server) answers(client apitest.Client, query string, variables vars, data string) {
	s.Helper()
	require.JSONEq(s, `{"data":`+data+`}`, s.raw(client, query, variables))
}

func (s *server) refuses(client apitest.Client, query string, variables vars, code game.Code, reason string) {
	s.Helper()
	err := client.Do(s.Context(), query, variables, nil)
	require.ErrorContains(s, err, reason)
	require.Equal(s, code, game.CodeOf(err))
}

// quick is a game for two that seat 0 wins by 3C, 4C, 5C.
var quick = vars{
	"kind": "CRAZY_EIGHTS", "targetScore": 1,
	"rig": `{"deals":[{"hands":[["3C","5C"],["4C","9H"]],"top":"7C","stock":["KD","KH","KS","JD"]}]}`,
}
