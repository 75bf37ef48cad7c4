package db

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"gorm.io/gorm"

	"cardroom/domain/game"
	"cardroom/domain/table"
)

const (
	channel = "cardroom"
	// A payload must stay under 8,000 bytes, and a signal takes up to 200.
	signalsInNotice = 38
	// When the database is away, signals past this many are dropped: polling makes up for them.
	mostUnsent = 50_000
	// NOTIFY takes a lock across the cluster, so it is sent apart from commits, and seldom.
	noticeGap = 20 * time.Millisecond

	listenerPing  = 15 * time.Second
	listenerRetry = 500 * time.Millisecond
)

// A feed is table.Feed over PostgreSQL's LISTEN and NOTIFY.
type feed struct {
	db     *gorm.DB
	config *pgx.ConnConfig
	// sender begins each payload, so that a server can skip its own unread.
	sender string

	mu     sync.Mutex
	unsent []table.Signal
	ready  chan struct{}
}

func newFeed(db *gorm.DB, config *pgx.ConnConfig) *feed {
	return &feed{db: db, config: config, sender: rand.Text()[:8], ready: make(chan struct{}, 1)}
}

func (f *feed) Send(signal table.Signal) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(f.unsent) < mostUnsent {
		f.unsent = append(f.unsent, signal)
	}
	select {
	case f.ready <- struct{}{}:
	default:
	}
}

func (f *feed) sendBatches(ctx context.Context) {
	for pause(ctx, f.ready) {
		f.mu.Lock()
		signals := f.unsent
		f.unsent = nil
		f.mu.Unlock()
		f.notify(ctx, signals)
		pause(ctx, time.After(noticeGap))
	}
}

func (f *feed) notify(ctx context.Context, signals []table.Signal) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for notice := range slices.Chunk(signals, signalsInNotice) {
		if f.db.WithContext(ctx).Exec("SELECT pg_notify(?, ?)", channel, f.sender+string(game.JSON(notice))).Error != nil {
			return
		}
	}
}

// pause waits for a channel, and returns false if the context ends first.
func pause[T any](ctx context.Context, until <-chan T) bool {
	select {
	case <-until:
		return true
	case <-ctx.Done():
		return false
	}
}

func (f *feed) Listen(ctx context.Context, deliver func(table.Signal), connected func()) {
	for again := true; again; again = pause(ctx, time.After(listenerRetry)) {
		f.listenOnce(ctx, deliver, connected)
	}
}

// listenOnce returns when its connection fails. The health check reports a database that is away.
func (f *feed) listenOnce(ctx context.Context, deliver func(table.Signal), connected func()) {
	conn, err := pgx.ConnectConfig(ctx, f.config)
	if err != nil {
		return
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, "LISTEN "+channel); err != nil {
		return
	}
	connected()
	for {
		payload, err := nextPayload(ctx, conn)
		if err != nil {
			return
		}
		var signals []table.Signal
		if n := len(f.sender); len(payload) > n && payload[:n] != f.sender && json.Unmarshal([]byte(payload[n:]), &signals) == nil {
			for _, signal := range signals {
				deliver(signal)
			}
		}
	}
}

// nextPayload returns "" after a quiet spell, having checked that the connection still lives.
func nextPayload(ctx context.Context, conn *pgx.Conn) (string, error) {
	wait, cancel := context.WithTimeout(ctx, listenerPing)
	defer cancel()
	notice, err := conn.WaitForNotification(wait)
	if errors.Is(err, context.DeadlineExceeded) {
		ping, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		return "", conn.Ping(ping)
	}
	if err != nil {
		return "", err
	}
	return notice.Payload, nil
}
