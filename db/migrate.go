package db

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"time"

	"gorm.io/gorm"
)

// A migration that was released is never edited. Each has a twin for the other database.
//
//go:embed migrations
var migrations embed.FS

const (
	// formatTable has one row: how many migrations the database has had.
	formatTable = "cardroom_format"
	// migrationWait is how long a server waits for another that migrates.
	migrationWait = 10 * time.Minute
)

// migrate does everything in one transaction, which begins with the statements
// that keep other servers out. A pooler keeps no lock for longer than that.
func migrate(ctx context.Context, db *gorm.DB, folder string, locking ...string) error {
	files, err := migrationsOf(folder)
	if err != nil {
		return err
	}
	db = db.WithContext(withLockWait(ctx, migrationWait))
	if db.Migrator().HasTable(formatTable) {
		if pending, err := pendingOf(db, files); err != nil || len(pending) == 0 {
			return err
		}
	}
	return db.Transaction(func(tx *gorm.DB) error {
		if err := execute(tx, locking...); err != nil {
			return err
		}
		if err := ensureFormatTable(tx); err != nil {
			return err
		}
		pending, err := pendingOf(tx, files)
		if err != nil {
			return err
		}
		for _, file := range pending {
			script, err := migrations.ReadFile(file)
			if err != nil {
				return err
			}
			if err := execute(tx, string(script)); err != nil {
				return err
			}
		}
		return tx.Exec("UPDATE "+formatTable+" SET format = ?", len(files)).Error
	})
}

func migrationsOf(folder string) ([]string, error) {
	return fs.Glob(migrations, "migrations/"+folder+"/*.sql")
}

func pendingOf(db *gorm.DB, files []string) ([]string, error) {
	var format int
	if err := db.Raw("SELECT format FROM " + formatTable).Scan(&format).Error; err != nil {
		return nil, err
	}
	if format > len(files) {
		return nil, fmt.Errorf("it is from a newer Cardroom (format %d, and this one knows %d), so upgrade to open it", format, len(files))
	}
	return files[format:], nil
}

// ensureFormatTable knows format 1 by its tables. That kept its number in
// goose_db_version, a name that many programs use.
func ensureFormatTable(tx *gorm.DB) error {
	has := tx.Migrator().HasTable
	if has(formatTable) {
		return nil
	}
	if err := execute(tx, "CREATE TABLE "+formatTable+" (format INTEGER NOT NULL)", "INSERT INTO "+formatTable+" VALUES (0)"); err != nil {
		return err
	}
	if !has("length_totals") || !has("pulse") {
		return nil
	}
	if err := execute(tx, "UPDATE "+formatTable+" SET format = 1"); err != nil || !has("goose_db_version") {
		return err
	}
	// Left there, the old number would let format 1's release open a newer database.
	// But a later number is that of another program, which has moved into the table.
	var latest int64
	if err := tx.Raw("SELECT COALESCE(MAX(version_id), 0) FROM goose_db_version").Scan(&latest).Error; err != nil || latest != 1 {
		return err
	}
	return execute(tx, "DROP TABLE goose_db_version")
}

// execute runs scripts as they are written, where GORM would look for placeholders.
func execute(tx *gorm.DB, scripts ...string) error {
	for _, script := range scripts {
		if _, err := tx.Statement.ConnPool.ExecContext(tx.Statement.Context, script); err != nil {
			return err
		}
	}
	return nil
}
