package db

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"slices"

	"gorm.io/gorm"
)

// OpenExisting is Open for a command that runs beside servers. It makes no database, and migrates none from under them.
func OpenExisting(ctx context.Context, location string) (*Store, error) {
	return open(ctx, location, true)
}

// checkSQLite leaves no file behind, whatever the path leads to.
func checkSQLite(ctx context.Context, path string) error {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return errors.New("there is no such file: give the server's own --db")
	}
	db, err := connectSQLite(path, 1, "mode=rw")
	if err != nil {
		return err
	}
	defer db.ConnPool.(*sql.DB).Close()
	return checkFormat(db.WithContext(ctx), "sqlite")
}

func checkFormat(db *gorm.DB, folder string) error {
	tables, err := db.Migrator().GetTables()
	if err != nil {
		return err
	}
	if !slices.Contains(tables, "pulse") {
		return errors.New("it has none of Cardroom's tables: give the server's own --db")
	}
	pending, err := migrationsOf(folder)
	if err == nil && slices.Contains(tables, formatTable) {
		pending, err = pendingOf(db, pending)
	}
	if err == nil && len(pending) > 0 {
		return errors.New("it is from an earlier Cardroom: use that release, or first upgrade the server")
	}
	return err
}
