package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
	"github.com/libtnb/sqlite"
	"gorm.io/gorm"
)

// The database holds seeds, and so every hand: it is for its owner alone.
// SQLite gives its side files the same mode.
const (
	privateFile   = 0o600
	privateFolder = 0o700
)

// On macOS, only fullfsync makes the drive itself store what it was given. Space that falls free is overwritten,
// since it may have someone's name; in a backup too, which may be restored.
const durableOptions = "_pragma=synchronous(FULL)&_pragma=fullfsync(1)&_pragma=secure_delete(1)"

// These are how many milliseconds a connection waits for another process, and Scrub for readers.
const busyWait, scrubWait = 3000, 250

// mostInWAL is four times the size at which SQLite empties the WAL into the main file.
const mostInWAL = 4 << 20

// A transaction that began as a read could not wait for another process's write.
// Each move writes one page, so small pages are quicker; their size is fixed when the file is made.
var writerOptions = fmt.Sprintf("%s&_txlock=immediate&_pragma=temp_store(MEMORY)&_pragma=page_size(1024)&_pragma=journal_size_limit(%d)",
	durableOptions, mostInWAL)

// DefaultPath is the database in the user's data folder.
func DefaultPath() string { return filepath.Join(xdg.DataHome, "cardroom", "cardroom.db") }

func (s *Store) openSQLite(ctx context.Context, path string) (err error) {
	if scheme, _, isURL := strings.Cut(path, "://"); isURL {
		s.location = scheme + "://…"
		return errors.New("give the path of a SQLite file, or a postgres:// URL")
	}
	if strings.Contains(path, "password=") {
		s.location = "that was given as keywords"
		return errors.New("give PostgreSQL as a postgres:// URL")
	}
	if s.location, err = filepath.Abs(path); err != nil {
		return err
	}
	if s.existing {
		err = checkSQLite(ctx, s.location)
	} else {
		err = createPrivate(s.location)
	}
	if err != nil {
		return err
	}
	// Neither migrating nor switching to WAL waits for another process that does the same.
	starting := flock.New(s.location+"-lock", flock.SetPermissions(privateFile))
	if _, err := starting.TryLockContext(ctx, 20*time.Millisecond); err != nil {
		return err
	}
	defer starting.Close()

	if s.writer, err = connectSQLite(s.location, 1, writerOptions); err != nil {
		return err
	}
	if err := s.safeguard(ctx); err != nil {
		return err
	}
	if err := migrate(ctx, s.writer, "sqlite"); err != nil {
		return err
	}
	s.dropOldCopies()
	s.workers.Go(s.keepDroppingOldCopies)
	// Only a read opens the WAL, and a checkpoint fails on a connection that has yet to.
	if err := execute(s.writer.WithContext(ctx), "PRAGMA journal_mode = WAL", "SELECT format FROM "+formatTable); err != nil {
		return err
	}
	// SQLite follows links, and keeps the WAL beside the file itself.
	file, err := filepath.EvalSymlinks(s.location)
	if err != nil {
		return err
	}
	s.wal = file + "-wal"
	s.reader, err = connectSQLite(s.location, 4, "_pragma=query_only(1)")
	return err
}

// checkpoint empties a WAL that is over some size into the main file. When SQLite
// does that by itself it hides any failure, and lets the WAL fill the disk.
func (s *Store) checkpoint(ctx context.Context, over int64) error {
	if s.wal == "" {
		return nil
	}
	if wal, err := os.Stat(s.wal); err == nil && wal.Size() > over {
		if err := s.writer.WithContext(ctx).Exec("PRAGMA wal_checkpoint(PASSIVE)").Error; err != nil {
			return fmt.Errorf("cannot write to %s: %w", s.location, err)
		}
	}
	return nil
}

func createPrivate(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), privateFolder); err != nil {
		return err
	}
	// Closing a file drops the process's POSIX locks on it, so one that exists is left alone.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, privateFile)
	if errors.Is(err, os.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return file.Close()
}

func connectSQLite(path string, connections int, options string) (*gorm.DB, error) {
	// As a URI, a path may hold any character. On Windows it needs a slash before the drive.
	uri := url.URL{
		Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: fmt.Sprintf("_pragma=busy_timeout(%d)&%s", busyWait, options),
	}
	pool, err := sql.Open(sqlite.DriverName, uri.String())
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	db, err := gorm.Open(sqlite.New(sqlite.Config{Conn: pool}), gormConfig())
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	return db, nil
}
