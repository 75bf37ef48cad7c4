package dbtest

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"

	"cardroom/db"
)

var (
	started *Postgres
	shared  = sync.OnceValues(func() (_ *Postgres, err error) {
		started, err = StartPostgres()
		return started, err
	})
)

// Main is the TestMain of a package that uses PostgreSQL. It removes the server afterwards.
func Main(m *testing.M) {
	status := m.Run()
	if started != nil {
		if err := started.Remove(); err != nil {
			fmt.Fprintln(os.Stderr, err)
			status = 1
		}
	}
	os.Exit(status)
}

func server(t testing.TB) *Postgres {
	t.Helper()
	running, err := shared()
	if err != nil {
		t.Fatal(err)
	}
	return running
}

// SQLite returns the path of a new database.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "cardroom.db") }

// PostgreSQL returns the URL of a new database on the package's server.
func PostgreSQL(t testing.TB) string {
	t.Helper()
	url, err := server(t).NewDatabase(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return url
}

// Each runs a test on a new database of each kind.
func Each(t *testing.T, test func(t *testing.T, location string)) {
	t.Run("SQLite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("PostgreSQL", func(t *testing.T) { test(t, PostgreSQL(t)) })
}

// EachAndPooled is Each, and once more through PgBouncer.
func EachAndPooled(t *testing.T, test func(t *testing.T, location string)) {
	Each(t, test)
	t.Run("PgBouncer", func(t *testing.T) { test(t, Pooled(t, PostgreSQL(t))) })
}

// Open opens a store until the test ends.
func Open(t testing.TB, location string) *db.Store {
	t.Helper()
	store, err := db.Open(t.Context(), location)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := store.Close(); err != nil {
			t.Error(err)
		}
	})
	return store
}

// Direct connects to a database behind the store's back, with one connection.
func Direct(t testing.TB, location string) *sql.DB {
	t.Helper()
	driver, source := "sqlite", location+"?_pragma=busy_timeout(10000)"
	if db.IsPostgres(location) {
		config, err := pgx.ParseConfig(location)
		if err != nil {
			t.Fatal(err)
		}
		// A pooler keeps no named statement.
		config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
		driver, source = "pgx", stdlib.RegisterConnConfig(config)
	}
	direct, err := sql.Open(driver, source)
	if err != nil {
		t.Fatal(err)
	}
	direct.SetMaxOpenConns(1)
	t.Cleanup(func() { _ = direct.Close() })
	return direct
}

// Exec runs statements that must succeed.
func Exec(t testing.TB, direct *sql.DB, statements ...string) {
	t.Helper()
	for _, statement := range statements {
		if _, err := direct.ExecContext(t.Context(), statement); err != nil {
			t.Fatalf("%s: %v", statement, err)
		}
	}
}

// Program returns the path of one of the programs of the package's PostgreSQL.
func Program(t testing.TB, name string) string {
	t.Helper()
	return filepath.Join(server(t).Programs(), name)
}
