package db_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/db"
	"cardroom/db/dbtest"
	"cardroom/domain/game"
	"cardroom/domain/guest"
)

func TestTheTokenOfAGuestThatTheDatabaseLostIsNobodyElses(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		store, direct := dbtest.Open(t, location), dbtest.Direct(t, location)
		guests := guest.NewRegistry(store)
		token, err := guests.Create(t.Context(), "Ann", false)
		require.NoError(t, err)
		ann, err := guests.Identify(t.Context(), token)
		require.NoError(t, err)
		require.Less(t, ann, guest.ID(1<<53))

		// As in a copy from before Ann came.
		dbtest.Exec(t, direct, "DELETE FROM guests", "DELETE FROM devices")
		if db.IsPostgres(location) {
			dbtest.Exec(t, direct, "ALTER TABLE guests ALTER id RESTART")
		}
		require.NotEqual(t, ann, addGuest(t, store, "Bob"))
		_, err = guests.Find(t.Context(), ann)
		require.Equal(t, game.Unauthenticated, game.CodeOf(err))
		_, err = guests.Identify(t.Context(), token)
		require.Equal(t, game.Unauthenticated, game.CodeOf(err))
	})
}
