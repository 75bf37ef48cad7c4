package db

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

// PostgreSQL keeps the locks of a server that vanished until TCP gives up, hours
// later. So every transaction says how long it may idle, and wait for a lock.
const (
	mostIdle = 3 * time.Second
	// lockWait outlasts a vanished server's locks, and ends within patience.
	lockWait = 4 * time.Second
	// batchLockWait is all that one locked game costs the others.
	batchLockWait = 100 * time.Millisecond
)

// PostgreSQL's error codes.
const (
	lockNotAvailable      = "55P03"
	insufficientPrivilege = "42501"
)

func hasCode(err error, code string) bool {
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	return ok && refusal.Code == code
}

type lockWaitKey struct{}

// withLockWait replaces lockWait for the transactions begun under a context.
func withLockWait(ctx context.Context, wait time.Duration) context.Context {
	return context.WithValue(ctx, lockWaitKey{}, wait)
}

// A boundedConnector sends the bounds in one message with BEGIN, so they cost no
// round trip. A pooler would refuse them at connection, and lose them from a session.
type boundedConnector struct{ driver.Connector }

func (c boundedConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return boundedConn{conn.(*stdlib.Conn)}, nil
}

type boundedConn struct{ *stdlib.Conn }

func (c boundedConn) BeginTx(ctx context.Context, _ driver.TxOptions) (driver.Tx, error) {
	wait, given := ctx.Value(lockWaitKey{}).(time.Duration)
	if !given {
		wait = lockWait
	}
	tx, err := c.Conn.Conn().BeginTx(ctx, pgx.TxOptions{BeginQuery: fmt.Sprintf(
		"BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = %d; SET LOCAL lock_timeout = %d",
		mostIdle.Milliseconds(), wait.Milliseconds())})
	if pgconn.SafeToRetry(err) {
		return nil, driver.ErrBadConn
	}
	if err != nil {
		return nil, err
	}
	return boundedTx{ctx, tx}, nil
}

type boundedTx struct {
	ctx context.Context
	tx  pgx.Tx
}

func (t boundedTx) Commit() error   { return t.tx.Commit(t.ctx) }
func (t boundedTx) Rollback() error { return t.tx.Rollback(t.ctx) }
