package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Backup copies a SQLite database, which may be in use, to a new file. The copy
// has that name only once it is whole.
func Backup(ctx context.Context, location, to string) error {
	if IsPostgres(location) {
		return errors.New("backup copies a SQLite file: for PostgreSQL, use pg_dump")
	}
	from, err := filepath.Abs(location)
	if err != nil {
		return err
	}
	if _, err := os.Stat(from); err != nil {
		return fmt.Errorf("there is no database to back up: %w", err)
	}
	if _, err := os.Lstat(to); err == nil {
		return fmt.Errorf("%s already exists, and backup replaces nothing", to)
	}
	partial, err := os.CreateTemp(filepath.Dir(to), filepath.Base(to)+".partial-")
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	if err := partial.Close(); err != nil {
		return err
	}
	source, err := connectSQLite(from, 1, "mode=rw&"+durableOptions)
	if err != nil {
		return fmt.Errorf("cannot open the database %s: %w", from, err)
	}
	defer source.ConnPool.(*sql.DB).Close()
	if err := source.WithContext(ctx).Exec("VACUUM INTO ?", partial.Name()).Error; err != nil {
		return fmt.Errorf("cannot copy %s: %w", from, err)
	}
	return os.Rename(partial.Name(), to)
}
