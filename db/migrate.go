package db

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
	"gorm.io/gorm"
)

// A migration that was released is never edited. Each has a twin for the other database.
//
//go:embed migrations
var migrations embed.FS

func migrate(ctx context.Context, db *gorm.DB, dialect goose.Dialect, folder string, options ...goose.ProviderOption) error {
	files, err := fs.Sub(migrations, "migrations/"+folder)
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db.ConnPool.(*sql.DB), files, options...)
	if err != nil {
		return err
	}
	stored, err := provider.GetDBVersion(ctx)
	if err != nil {
		return err
	}
	sources := provider.ListSources()
	if known := sources[len(sources)-1].Version; stored > known {
		return fmt.Errorf("it is from a newer Cardroom (format %d, and this one knows %d), so upgrade to open it", stored, known)
	}
	_, err = provider.Up(ctx)
	return err
}
