package db

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"gorm.io/gorm"

	"cardroom/domain/game"
	"cardroom/domain/table"
)

const (
	channel = "cardroom"
	// PostgreSQL refuses a payload of 8,000 bytes.
	mostInNotice = 7999
	// When the database is away, signals past this many are dropped: polling makes up for them.
	mostUnsent = 50_000
	// NOTIFY takes a lock across the cluster, so it is sent apart from commits, and seldom.
	noticeGap = 20 * time.Millisecond

	listenerPing  = 15 * time.Second
	listenerRetry = 500 * time.Millisecond
	// deafRetry is for a connection that works but hears nothing.
	deafRetry = time.Minute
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
	for len(signals) > 0 {
		// A payload is the sender, then a line for each signal.
		payload := []byte(f.sender)
		for ; len(signals) > 0; signals = signals[1:] {
			line := game.JSON(signals[0])
			if len(payload)+1+len(line) > mostInNotice && len(payload) > len(f.sender) {
				break
			}
			payload = append(append(payload, '\n'), line...)
		}
		if f.publish(ctx, channel, string(payload)) != nil {
			return
		}
	}
}

func (f *feed) publish(ctx context.Context, channel, payload string) error {
	return f.db.WithContext(ctx).Exec("SELECT pg_notify(?, ?)", channel, payload).Error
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
	for {
		retry := listenerRetry
		// The health check reports a database that is away.
		if errors.Is(f.listenOnce(ctx, deliver, connected), errDeaf) {
			retry = deafRetry
		}
		if !pause(ctx, time.After(retry)) {
			return
		}
	}
}

// listenOnce returns when its connection fails.
func (f *feed) listenOnce(ctx context.Context, deliver func(table.Signal), connected func()) error {
	conn, err := pgx.ConnectConfig(ctx, f.config)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	if err := f.subscribe(ctx, conn); err != nil {
		return err
	}
	connected()
	for {
		payload, err := nextPayload(ctx, conn)
		if err != nil {
			return err
		}
		sender, lines, _ := strings.Cut(payload, "\n")
		if sender == f.sender {
			continue
		}
		for line := range strings.Lines(lines) {
			var signal table.Signal
			if json.Unmarshal([]byte(line), &signal) == nil {
				deliver(signal)
			}
		}
	}
}

var errDeaf = errors.New("notifications do not arrive")

// subscribe first tries a channel of its own. A pooler in transaction mode leaves
// a LISTEN on a connection that it lends to others, where every signal would
// then pile up unread, or put a warning in the pooler's log.
func (f *feed) subscribe(ctx context.Context, conn *pgx.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	own := channel + "_" + strings.ToLower(f.sender)
	if _, err := conn.Exec(ctx, "LISTEN "+own); err != nil {
		return err
	}
	if err := f.publish(ctx, own, ""); err != nil {
		return err
	}
	_, err := conn.WaitForNotification(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		return errDeaf
	}
	if err == nil {
		_, err = conn.Exec(ctx, "LISTEN "+channel)
	}
	return err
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
