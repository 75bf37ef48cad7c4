// Package db keeps Cardroom's data in SQLite or PostgreSQL, through the same code.
package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/logger"
	"gorm.io/gorm/schema"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/table"
)

// patience bounds every call, so that a database that hangs is soon reported.
const patience = 5 * time.Second

// A Store is an open database.
type Store struct {
	// With SQLite, writer is one connection and reader a pool. With PostgreSQL they are the same.
	writer, reader *gorm.DB
	location       string
	feed           table.Feed
	// wal is the path of SQLite's write-ahead log.
	wal string
	// existing says that it must be neither made nor migrated.
	existing bool
	// safeguarded is the path of the copy that was kept before migrating.
	safeguarded string

	queue   chan *queued
	life    context.Context
	stop    context.CancelFunc
	workers sync.WaitGroup
	health  health
}

// IsPostgres tells a PostgreSQL URL from the path of a SQLite file.
func IsPostgres(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

// Open opens and migrates the database at a path or a PostgreSQL URL.
func Open(ctx context.Context, location string) (*Store, error) { return open(ctx, location, false) }

func open(ctx context.Context, location string, existing bool) (*Store, error) {
	s := &Store{queue: make(chan *queued, mostInBatch), existing: existing}
	s.life, s.stop = context.WithCancel(context.Background())
	open := s.openSQLite
	if IsPostgres(location) {
		open = s.openPostgres
	}
	if err := open(ctx, location); err != nil {
		_ = s.Close()
		return nil, fmt.Errorf("cannot open the database %s: %w", s.location, err)
	}
	s.workers.Go(s.commitBatches)
	return s, nil
}

func gormConfig() *gorm.Config {
	names := schema.NamingStrategy{NameReplacer: strings.NewReplacer("Row", "")}
	// GORM's log would print values, seeds among them.
	return &gorm.Config{Logger: logger.Discard, SkipDefaultTransaction: true, DisableAutomaticPing: true, NamingStrategy: names}
}

// Location says where the data is, without any password.
func (s *Store) Location() string { return s.location }

// Feed signals between the servers of one PostgreSQL. It is nil with SQLite.
func (s *Store) Feed() table.Feed { return s.feed }

// Close closes the database.
func (s *Store) Close() error {
	s.stop()
	s.workers.Wait()
	var errs []error
	for _, db := range []*gorm.DB{s.reader, s.writer} {
		if db != nil {
			errs = append(errs, db.ConnPool.(*sql.DB).Close())
		}
	}
	return errors.Join(errs...)
}

var errUnavailable = game.Refuse(game.Unavailable, "store.unavailable")

// unavailable gives a player a refusal, and keeps the cause for the log.
func unavailable(action string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w (%s: %w)", errUnavailable, action, err)
}

func (s *Store) read(ctx context.Context, action string, query func(*gorm.DB) *gorm.DB) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return unavailable(action, query(s.reader.WithContext(ctx)).Error)
}

// write runs one transaction, even for a single statement: by itself, one that was
// given up while it waited for a lock would still commit when it got it. It
// outlasts its caller, so that hanging up is not taken for a failing database.
func (s *Store) write(ctx context.Context, action string, change func(*gorm.DB) error) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	err := s.checkpoint(ctx, mostInWAL)
	if err == nil {
		err = s.writer.WithContext(ctx).Transaction(change)
	}
	if errors.Is(err, guest.ErrErased) {
		// It is no failure of the database.
		return err
	}
	s.health.note(err)
	return unavailable(action, err)
}
