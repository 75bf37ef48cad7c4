package db

import (
	"context"
	"fmt"
)

// A Size is how much room something takes.
type Size struct {
	ID, Name string
	Bytes    int64
}

// FreePages is the name of what SQLite will use again before its file grows.
const FreePages = "free pages"

// TableSizes returns the bytes of each table with its indexes.
func (s *Store) TableSizes(ctx context.Context) (map[string]int64, error) {
	query := `SELECT COALESCE(tbl_name, dbstat.name) AS name, pgsize AS bytes FROM dbstat LEFT JOIN sqlite_schema ON sqlite_schema.name = dbstat.name WHERE aggregate = TRUE
		UNION ALL SELECT '` + FreePages + `', freelist_count * page_size FROM pragma_freelist_count, pragma_page_size`
	if IsPostgres(s.location) {
		query = `SELECT relname AS name, pg_total_relation_size(oid) AS bytes FROM pg_class
			WHERE relkind = 'r' AND relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = '` + formatTable + `'::regclass)`
	}
	sizes := map[string]int64{}
	err := stream(ctx, s, func(row Size) { sizes[row.Name] += row.Bytes }, query)
	return sizes, err
}

// Count returns how many rows a table has. Of games, it leaves out those that are gone.
func (s *Store) Count(ctx context.Context, table string) (count int64, err error) {
	rows := s.reader.WithContext(ctx).Table(table)
	if table == "games" {
		rows = rows.Where("gone = 0")
	}
	err = rows.Count(&count).Error
	return count, err
}

// Largest are the few players, saved decks and rooms that take most room. A player's is that of their decks and pictures.
type Largest struct{ Players, Decks, Rooms []Size }

// Largest returns so many of each.
func (s *Store) Largest(ctx context.Context, most int) (l Largest, _ error) {
	name := "%s ->> 'name'"
	if IsPostgres(s.location) {
		name = "%s::json ->> 'name'"
	}
	largest := func(table, whole, named string) string {
		return fmt.Sprintf(`SELECT id, COALESCE(`+name+`, '') AS name, bytes FROM %s JOIN (
			SELECT id, octet_length(%s) AS bytes FROM %[2]s ORDER BY bytes DESC, id LIMIT ?) AS largest USING (id) ORDER BY bytes DESC, id`, named, table, whole)
	}
	for sizes, query := range map[*[]Size]string{
		&l.Players: `SELECT CAST(id AS TEXT) AS id, name, CAST(SUM(bytes) AS BIGINT) AS bytes FROM (
			SELECT guest_id, octet_length(deck) AS bytes FROM decks UNION ALL SELECT guest_id, octet_length(file) FROM pictures
		) AS owned JOIN guests ON id = guest_id GROUP BY guests.id, name ORDER BY 3 DESC, 1 LIMIT ?`,
		&l.Decks: largest("decks", "deck", "outline"),
		&l.Rooms: largest("rooms", "room", "room"),
	} {
		if err := stream(ctx, s, func(row Size) { *sizes = append(*sizes, row) }, query, most); err != nil {
			return l, err
		}
	}
	return l, nil
}
