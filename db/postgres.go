package db

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	"gorm.io/driver/postgres"
	"gorm.io/gorm"
)

// postgresConnections is for each server, beside the one that it listens on.
const postgresConnections = 16

func (s *Store) openPostgres(ctx context.Context, url string) error {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		// The parser's own message may repeat the password.
		s.location = "postgres://…"
		return errors.New("the URL cannot be read: check its options, and percent-encode any special characters in its password")
	}
	s.location = fmt.Sprintf("postgres://%s@%s:%d/%s", config.User, config.Host, config.Port, config.Database)
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = patience
	}
	pool := stdlib.OpenDB(*config)
	pool.SetMaxOpenConns(postgresConnections)
	pool.SetMaxIdleConns(postgresConnections)
	if s.writer, err = gorm.Open(postgres.New(postgres.Config{Conn: pool}), gormConfig()); err != nil {
		return errors.Join(err, pool.Close())
	}
	s.reader = s.writer
	if err := pool.PingContext(ctx); err != nil {
		return err
	}
	// Servers may start at the same moment. The second waits up to ten minutes.
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 600))
	if err != nil {
		return err
	}
	if err := migrate(ctx, s.writer, goose.DialectPostgres, "postgres", goose.WithSessionLocker(locker)); err != nil {
		return err
	}
	feed := newFeed(s.writer, config)
	s.feed = feed
	s.workers.Go(func() { feed.sendBatches(s.life) })
	return nil
}
