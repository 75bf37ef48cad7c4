package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// existingSQLite returns the full path of a SQLite database that is there, for a command that must not make one.
func existingSQLite(location string) (string, error) {
	path, err := filepath.Abs(location)
	if err != nil {
		return "", err
	}
	if _, err := os.Stat(path); err != nil {
		return "", fmt.Errorf("there is no database to copy: %w", err)
	}
	return path, nil
}

// snapshot copies a SQLite database, which may be in use, to a private file whose name begins with a prefix.
func snapshot(ctx context.Context, location, prefix string) (string, error) {
	if IsPostgres(location) {
		return "", errors.New("backup copies a SQLite file: for PostgreSQL, use pg_dump")
	}
	from, err := existingSQLite(location)
	if err != nil {
		return "", err
	}
	source, err := connectSQLite(from, 1, "mode=rw&"+durableOptions)
	if err != nil {
		return "", fmt.Errorf("cannot open the database %s: %w", from, err)
	}
	defer source.ConnPool.(*sql.DB).Close()
	partial, err := os.CreateTemp(filepath.Dir(prefix), filepath.Base(prefix)+partialMark)
	if err != nil {
		return "", err
	}
	if err := errors.Join(partial.Close(), source.WithContext(ctx).Exec("VACUUM INTO ?", partial.Name()).Error); err != nil {
		return "", errors.Join(fmt.Errorf("cannot copy %s: %w", from, err), os.Remove(partial.Name()))
	}
	return partial.Name(), nil
}

// partialMark and a number end the name of a copy that is not yet whole.
const partialMark = ".partial-"

// Backup copies a SQLite database to a new file. The copy has that name only once it is whole.
func Backup(ctx context.Context, location, to string) error {
	if _, err := os.Lstat(to); err == nil {
		return fmt.Errorf("%s already exists, and backup replaces nothing", to)
	}
	partial, err := snapshot(ctx, location, to)
	if err != nil {
		return err
	}
	defer os.Remove(partial)
	return os.Rename(partial, to)
}

// BackupTo writes a copy of a SQLite database. It makes the copy beside the database, where only its owner can read it.
func BackupTo(ctx context.Context, location string, out io.Writer) error {
	partial, err := snapshot(ctx, location, location)
	if err != nil {
		return err
	}
	defer os.Remove(partial)
	file, err := os.Open(partial)
	if err != nil {
		return err
	}
	defer file.Close()
	// A closed pipe ends the process with no chance to tidy up. Windows has no such signal, and refuses this.
	_ = os.Remove(partial)
	_, err = io.Copy(out, file)
	return err
}
