package db

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"time"
)

// A safeguard is the copy that is kept beside a SQLite file before it is migrated.

// SafeguardLife is how long one is kept. It has all that has been deleted since it was made.
const SafeguardLife = 7 * 24 * time.Hour

// safeguard makes one, if the file has tables and is about to change.
func (s *Store) safeguard(ctx context.Context) error {
	files, err := migrationsOf("sqlite")
	if err != nil {
		return err
	}
	has := s.writer.WithContext(ctx).Migrator().HasTable
	if has(formatTable) {
		if pending, err := pendingOf(s.writer.WithContext(ctx), files); err != nil || len(pending) == 0 {
			return err
		}
	} else if !has("guests") {
		return nil
	}
	// One that is there is from a migration that failed, and the database may have been used since.
	name := fmt.Sprintf("%s.before-format-%d", s.location, len(files))
	partial, err := snapshot(ctx, s.location, name)
	if err != nil {
		return fmt.Errorf("it is unchanged, since no backup could be kept before upgrading it: %w", err)
	}
	s.safeguarded = name
	if err := os.Rename(partial, name); err != nil {
		return err
	}
	// Releases before format 4 left stale text in the file's unused space, where no deletion would find it.
	if has("erasures") {
		return nil
	}
	if err := execute(s.writer.WithContext(ctx), "PRAGMA temp_store = FILE", "VACUUM", "PRAGMA temp_store = MEMORY"); err != nil {
		return fmt.Errorf("it is unchanged, since it could not be rewritten before upgrading, which needs room for a copy in the folder for temporary files: %w", err)
	}
	return nil
}

// Safeguarded is the path of the copy that was kept on opening, or "" if the database needed no migration.
func (s *Store) Safeguarded() string { return s.safeguarded }

// dropOldCopies removes safeguards that have had their time, and what a killed backup left beside the database.
func (s *Store) dropOldCopies() {
	folder, file := filepath.Split(s.location)
	ours := regexp.MustCompile(`^` + regexp.QuoteMeta(file) + `(\.before-format-\d+)?(` + regexp.QuoteMeta(partialMark) + `\d+(-journal)?)?$`)
	// What cannot be removed now is tried again in an hour.
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if entry.Name() == file || !ours.MatchString(entry.Name()) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > SafeguardLife {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

func (s *Store) keepDroppingOldCopies() {
	for hourly := time.Tick(time.Hour); ; {
		select {
		case <-hourly:
			s.dropOldCopies()
		case <-s.life.Done():
			return
		}
	}
}
