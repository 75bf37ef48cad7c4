package table

import (
	"context"
	"crypto/rand"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"cardroom/domain/bots"
	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// Config is what a Hall is made of.
type Config struct {
	Store Store
	// Feed is nil where servers cannot signal each other.
	Feed Feed
	// Doorman is needed only where tables have venues.
	Doorman Doorman
	Engines game.Engines
	Bots    *bots.Pool
	// BotDelay is a bot's pause before an ordinary move.
	BotDelay        time.Duration
	NoChat, NoLobby bool
	// Unlimited lifts the limits on a guest's tables and on an address's backlog.
	Unlimited bool
	Now       func() time.Time
	Log       *slog.Logger
}

// A Hall holds the tables that are in use on this server.
type Hall struct {
	config Config
	// server tells this process's signals from others'.
	server string

	life      context.Context
	stop      context.CancelFunc
	chores    sync.WaitGroup
	complaint rate.Sometimes

	mu     sync.Mutex
	tables map[game.ID]*table
	lanes  map[Origin]*lane
	lobby  lobby

	service service
	// forgetting is when old sightings were last cleared away, in Unix milliseconds.
	forgetting atomic.Int64

	moves, finished atomic.Int64
}

// A table is the cache of one game.
type table struct {
	id game.ID
	// lock admits one writer. It is a channel so that waiting for it can be given up.
	lock  chan struct{}
	state atomic.Pointer[state]
	// readAt is when the state was last known to be the store's, in Unix milliseconds.
	readAt    atomic.Int64
	attending atomic.Bool
	// spectators are this server's, as last counted. uncounted says that they may have changed since.
	spectators atomic.Int64
	uncounted  atomic.Bool

	// users and usedAt are guarded by the hall's mutex.
	users  int
	usedAt time.Time

	mu        sync.Mutex
	alarm     *time.Timer
	watches   map[*watch]struct{}
	elsewhere map[string]remoteWatchers
	seen      map[guest.ID]*sighting
	// absent is as the last roll call found.
	absent []guest.ID
}

// NewHall returns a hall that answers calls and keeps the alarms that they set.
// Run makes it look after every stored game.
func NewHall(config Config) *Hall {
	h := &Hall{config: config, server: rand.Text()[:8], tables: map[game.ID]*table{}, lanes: map[Origin]*lane{}}
	h.service.interrupted(h.now())
	h.life, h.stop = context.WithCancel(context.Background())
	h.complaint.Interval = 5 * time.Second
	return h
}

// Close stops bots and clocks, and waits for the commits that they began.
func (h *Hall) Close() {
	h.mu.Lock()
	h.stop()
	h.mu.Unlock()
	h.chores.Wait()
}

// beginChore counts in background work, unless the hall is closed.
func (h *Hall) beginChore() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.life.Err() != nil {
		return false
	}
	h.chores.Add(1)
	return true
}

// chore runs background work, which has nobody to tell of an error but the log.
func (h *Hall) chore(action string, work func() error) {
	if h.beginChore() {
		defer h.chores.Done()
		h.complain(action, work())
	}
}

// complain logs a failure of background work. While the database is down every
// table fails at once, so most go unsaid.
func (h *Hall) complain(action string, err error) {
	if err != nil && h.life.Err() == nil {
		h.complaint.Do(func() { h.config.Log.Error("could not "+action, "error", err) })
	}
}

// Census is what the hall has done since it opened, and what it holds now.
type Census struct{ Moves, Finished, Tables int64 }

// Census takes a census.
func (h *Hall) Census() Census {
	h.mu.Lock()
	defer h.mu.Unlock()
	return Census{Moves: h.moves.Load(), Finished: h.finished.Load(), Tables: int64(len(h.tables))}
}

var errNoSuchGame = game.Refuse(game.NotFound, "table.no-such-game")

// at keeps a game's table in memory while use runs.
func (h *Hall) at(ctx context.Context, id game.ID, use func(*table) error) error {
	t, err := h.acquire(ctx, id, false)
	if err != nil {
		return err
	}
	defer h.release(t)
	return use(t)
}

// acquire returns a loaded table, to be released. With current it is as new as the store.
func (h *Hall) acquire(ctx context.Context, id game.ID, current bool) (*table, error) {
	if !id.WellFormed() {
		return nil, errNoSuchGame
	}
	t := h.hold(id)
	if current || t.state.Load() == nil {
		if err := h.refresh(ctx, t); err != nil {
			h.release(t)
			return nil, err
		}
	}
	return t, nil
}

// hold returns a game's table, which may not be loaded yet.
func (h *Hall) hold(id game.ID) *table {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.tables[id]
	if t == nil {
		t = &table{id: id, lock: make(chan struct{}, 1)}
		h.tables[id] = t
	}
	t.users++
	return t
}

func (h *Hall) release(t *table) {
	now := h.config.Now()
	h.mu.Lock()
	defer h.mu.Unlock()
	t.users, t.usedAt = t.users-1, now
	if t.users == 0 && t.state.Load() == nil {
		delete(h.tables, t.id)
	}
}

// loaded returns a game's table only if it is in memory.
func (h *Hall) loaded(id game.ID) *table {
	h.mu.Lock()
	defer h.mu.Unlock()
	if t := h.tables[id]; t != nil && t.state.Load() != nil {
		return t
	}
	return nil
}

// settingOf reads a charter's set-up with its engine.
func (h *Hall) settingOf(charter Charter) (*setting, error) {
	engine, err := h.config.Engines.Find(charter.Kind)
	if err != nil {
		return nil, err
	}
	dealer, err := engine.Prepare(charter.Setup)
	if err != nil {
		return nil, err
	}
	// The rules hold the set-up, and a deck is large to keep twice.
	bytes := len(charter.Setup.Deck) + len(charter.Setup.Deals)
	charter.Setup = game.Setup{}
	rules := dealer.Rules()
	return &setting{
		Charter: charter, engine: engine, dealer: dealer, rules: rules, summary: engine.Summary(rules), sentences: engine.Sentences(rules), bytes: bytes,
	}, nil
}
