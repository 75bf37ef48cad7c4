package db

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestSQLiteWaitsForTheDriveItself(t *testing.T) {
	store, err := Open(t.Context(), filepath.Join(t.TempDir(), "cardroom.db"))
	require.NoError(t, err)
	defer store.Close()
	const on, full = 1, 2
	for pragma, want := range map[string]int{"fullfsync": on, "synchronous": full} {
		var got int
		require.NoError(t, store.writer.Raw("PRAGMA "+pragma).Scan(&got).Error)
		require.Equal(t, want, got, pragma)
	}
}
