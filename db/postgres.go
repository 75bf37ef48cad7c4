package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"gorm.io/driver/postgres"
	"gorm.io/gorm"
)

// postgresConnections is for each server, beside the one that it listens on.
const postgresConnections = 16

// Servers may start at the same moment. The key is "cardroom" in ASCII.
const lockForMigration = "SELECT pg_advisory_xact_lock(x'63617264726f6f6d'::bigint)"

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
	// A named statement stays on its connection, which a pooler may change between transactions.
	config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	pool := sql.OpenDB(boundedConnector{stdlib.GetConnector(*config)})
	pool.SetMaxOpenConns(postgresConnections)
	pool.SetMaxIdleConns(postgresConnections)
	if s.writer, err = gorm.Open(postgres.New(postgres.Config{Conn: pool}), gormConfig()); err != nil {
		return errors.Join(err, pool.Close())
	}
	s.reader = s.writer
	if err := pool.PingContext(ctx); err != nil {
		return err
	}
	if s.existing {
		err = checkFormat(s.writer.WithContext(ctx), "postgres")
	} else {
		err = migrate(ctx, s.writer, "postgres", lockForMigration)
	}
	if hasCode(err, insufficientPrivilege) {
		return fmt.Errorf("the role %s must own the database and Cardroom's tables: %w", config.User, err)
	}
	if err != nil {
		return err
	}
	feed := newFeed(s.writer, config)
	s.feed = feed
	s.workers.Go(func() { feed.sendBatches(s.life) })
	return nil
}
