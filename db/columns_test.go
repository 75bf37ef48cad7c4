package db_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/db/dbtest"
)

// accounted has every table with its columns of text or bytes, and with those that name a guest. Before adding one,
// decide what domain/erasure and domain/dossier do with it, and what docs/privacy.md says.
var accounted = map[string]string{
	// An erasure deletes these rows.
	"guests":       "name",
	"codes":        "guest_id hash salt",
	"ratings":      "game_id guest_id kind",
	"decks":        "deck guest_id id outline",
	"former_decks": "guest_id hash id",
	"pictures":     "file guest_id id media_type",
	"appearances":  "guest_id place_id",
	"seatings":     "game_id guest_id",
	"invitations":  "game_id guest_id",
	"sightings":    "game_id guest_id",
	"memberships":  "guest_id room_id",
	"reports":      "guest_id id kind place_id",

	// It rewrites these. The guest's number stays, and leads to nothing.
	"devices":      "guest_id label token_hash",
	"games":        "charter deck_hash id origin venue",
	"entries":      "action game_id joiner sender_key text",
	"results":      "deck_hash game_id kind record",
	"result_seats": "game_id guest_id kind name",
	"game_decks":   "deck hash",
	"rooms":        "code deck_hash id room",
	"erasures":     "guest_id",

	// These have nothing of anyone's.
	"agenda":          "game_id",
	"length_totals":   "kind",
	"day_totals":      "day kind",
	"unused":          "id kind",
	"last_sign_out":   "mark",
	"cardroom_format": "",
	"pulse":           "",
}

func TestEveryColumnThatCouldHoldPersonalDataIsAccountedFor(t *testing.T) {
	location := dbtest.SQLite(t)
	dbtest.Open(t, location)
	rows, err := dbtest.Direct(t, location).Query(`
		SELECT tables.name, columns.name, columns.type IN ('INTEGER', 'BIGINT', 'BOOLEAN', 'DOUBLE PRECISION') AND columns.name <> 'guest_id'
		FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns WHERE tables.type = 'table' ORDER BY 1, 2`)
	require.NoError(t, err)
	defer rows.Close()
	found := map[string]string{}
	for rows.Next() {
		var table, column string
		var number bool
		require.NoError(t, rows.Scan(&table, &column, &number))
		if number {
			column = ""
		}
		found[table] = strings.TrimSpace(found[table] + " " + column)
	}
	require.NoError(t, rows.Err())
	require.Equal(t, slices.Sorted(maps.Keys(accounted)), slices.Sorted(maps.Keys(found)))
	require.Equal(t, accounted, found)
}
