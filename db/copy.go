package db

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"database/sql/driver"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
)

// Copied is one table of a copy.
type Copied struct {
	Table string
	Rows  int
}

// Copy copies a SQLite database into a PostgreSQL that has none of Cardroom's data. It is one
// transaction, which commits only once every row has been read back and found the same.
func Copy(ctx context.Context, location, url string) ([]Copied, error) {
	if IsPostgres(location) || !IsPostgres(url) {
		return nil, errors.New("copy goes from the SQLite file that --db names to a postgres:// URL")
	}
	path, err := existingSQLite(location)
	if err != nil {
		return nil, err
	}
	// A server that has the file open may be of an earlier release, and must not have it migrated.
	from, err := holdSQLite(ctx, path)
	if err == nil {
		err = from.Close()
	}
	if err != nil {
		return nil, err
	}
	// Opening brings both to the same format.
	for _, database := range []string{path, url} {
		store, err := Open(ctx, database)
		if err != nil {
			return nil, err
		}
		if err := store.Close(); err != nil {
			return nil, err
		}
	}
	if from, err = holdSQLite(ctx, path); err != nil {
		return nil, err
	}
	defer from.Close()
	// The store's own transactions may not idle, as this one does while SQLite is read.
	to, err := pgx.Connect(ctx, url)
	if err != nil {
		return nil, err
	}
	defer to.Close(ctx)
	var copied []Copied
	err = pgx.BeginFunc(ctx, to, func(tx pgx.Tx) (err error) {
		copied, err = copying{from, tx}.all(ctx)
		return err
	})
	return copied, err
}

// holdSQLite opens a file that no other process has open, and keeps them out. A server's later moves would be in no copy.
func holdSQLite(ctx context.Context, path string) (*sql.DB, error) {
	held, err := connectSQLite(path, 1, "mode=rw&_pragma=locking_mode(EXCLUSIVE)")
	if err == nil {
		pool := held.ConnPool.(*sql.DB)
		if _, err = pool.ExecContext(ctx, "BEGIN EXCLUSIVE; COMMIT"); err == nil {
			return pool, nil
		}
		err = errors.Join(err, pool.Close())
	}
	return nil, fmt.Errorf("stop every server that uses %s first, or the copy would miss its next moves: %w", path, err)
}

type copying struct {
	from *sql.DB
	to   pgx.Tx
}

func (c copying) all(ctx context.Context) (copied []Copied, err error) {
	tables, err := c.tables(ctx)
	if err != nil {
		return nil, err
	}
	if err := c.claim(ctx, tables); err != nil {
		return nil, err
	}
	for _, table := range tables {
		rows, err := c.table(ctx, table)
		if err != nil {
			return nil, fmt.Errorf("nothing was copied, because of the table %s: %w", table, err)
		}
		copied = append(copied, Copied{table, rows})
	}
	return copied, nil
}

// tables are those that the migrations make. The file may have others, which are not Cardroom's.
func (c copying) tables(ctx context.Context) (tables []string, err error) {
	blank, err := connectSQLite("blank", 1, "mode=memory")
	if err != nil {
		return nil, err
	}
	defer blank.ConnPool.(*sql.DB).Close()
	if err := migrate(ctx, blank, "sqlite"); err != nil {
		return nil, err
	}
	err = blank.Raw("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name").Scan(&tables).Error
	return tables, err
}

// claim keeps servers out of the tables, and empties them of the few rows that a new database has.
func (c copying) claim(ctx context.Context, tables []string) error {
	names := strings.Join(tables, ", ")
	if _, err := c.to.Exec(ctx, "SET LOCAL lock_timeout = '10s'; SET LOCAL statement_timeout = 0; LOCK TABLE "+names); err != nil {
		return fmt.Errorf("stop every server that uses the PostgreSQL database first: %w", err)
	}
	for _, table := range []string{"guests", "games", "results", "decks", "rooms", "pictures"} {
		var used bool
		if err := c.to.QueryRow(ctx, "SELECT EXISTS (SELECT FROM "+table+")").Scan(&used); err != nil {
			return err
		}
		if used {
			return fmt.Errorf("the PostgreSQL database already has %s, and copy replaces nothing: give it an empty one", table)
		}
	}
	_, err := c.to.Exec(ctx, "TRUNCATE "+names)
	return err
}

type column struct {
	Name, Type string
	Identity   bool
}

func (c copying) table(ctx context.Context, table string) (int, error) {
	described, _ := c.to.Query(ctx, `SELECT attname::text, atttypid::regtype::text, attidentity <> '' FROM pg_attribute
		WHERE attrelid = $1::text::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum`, table)
	columns, err := pgx.CollectRows(described, pgx.RowToStructByPos[column])
	if err != nil {
		return 0, err
	}
	names := make([]string, len(columns))
	for i, column := range columns {
		names[i] = column.Name
	}
	selectAll := `SELECT "` + strings.Join(names, `", "`) + `" FROM ` + table

	source, err := c.from.QueryContext(ctx, selectAll)
	if err != nil {
		return 0, err
	}
	defer source.Close()
	sent := tally{columns: columns}
	if _, err := c.to.CopyFrom(ctx, pgx.Identifier{table}, names, pgx.CopyFromFunc(func() ([]any, error) { return sent.next(source) })); err != nil {
		return 0, err
	}
	if err := errors.Join(source.Err(), c.check(ctx, selectAll, sent), c.numberOn(ctx, table, columns)); err != nil {
		return 0, err
	}
	_, err = c.to.Exec(ctx, "ANALYZE "+table)
	return sent.rows, err
}

func (c copying) check(ctx context.Context, selectAll string, sent tally) error {
	rows, _ := c.to.Query(ctx, selectAll)
	defer rows.Close()
	stored := tally{columns: sent.columns}
	for {
		row, err := stored.next(rows)
		if err != nil {
			return err
		}
		if row == nil {
			break
		}
	}
	if stored.rows != sent.rows || stored.sum != sent.sum {
		return fmt.Errorf("its %d rows are not the %d that were sent", stored.rows, sent.rows)
	}
	return nil
}

// numberOn makes new rows take numbers past those of the copied ones.
func (c copying) numberOn(ctx context.Context, table string, columns []column) error {
	at := slices.IndexFunc(columns, func(c column) bool { return c.Identity })
	if at < 0 {
		return nil
	}
	_, err := c.to.Exec(ctx, fmt.Sprintf("SELECT setval(pg_get_serial_sequence($1, $2), GREATEST(MAX(%s), 0) + 1, false) FROM %s", columns[at].Name, table),
		table, columns[at].Name)
	return err
}

// A tally reads a table's rows from either database, and sums their hashes, so that their order does not count.
type tally struct {
	columns []column
	rows    int
	sum     uint64
}

// next returns nil after the last row.
func (t *tally) next(rows interface {
	Next() bool
	Scan(...any) error
	Err() error
},
) ([]any, error) {
	if !rows.Next() {
		return nil, rows.Err()
	}
	row := make([]any, len(t.columns))
	for i, column := range t.columns {
		// SQLite keeps any value in any column, so PostgreSQL's type says how to read it.
		switch column.Type {
		case "boolean":
			row[i] = new(sql.Null[bool])
		case "smallint", "integer", "bigint":
			row[i] = new(sql.Null[int64])
		case "double precision":
			row[i] = new(sql.Null[float64])
		case "bytea":
			row[i] = new(sql.Null[[]byte])
		default:
			row[i] = new(sql.Null[string])
		}
	}
	if err := rows.Scan(row...); err != nil {
		return nil, err
	}
	hash := sha256.New()
	for i := range row {
		row[i], _ = row[i].(driver.Valuer).Value()
		if bytes, ok := row[i].([]byte); ok {
			fmt.Fprintf(hash, "%d:%s,", len(bytes), bytes)
		} else {
			fmt.Fprintf(hash, "%#v,", row[i])
		}
	}
	t.rows++
	t.sum += binary.BigEndian.Uint64(hash.Sum(nil))
	return row, nil
}
