package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"cardroom/db/dbtest"
)

// Only Linux can take the disk away from a running process, by a limit on the size of its files.
func TestPlaySurvivesAFullDiskUnderSQLite(t *testing.T) {
	t.Parallel()
	s := serve(t)
	s.survives(func() { s.limitFiles(0) }, func() { s.limitFiles(unix.RLIM_INFINITY) })
}

func TestPlaySurvivesASQLiteFileThatCannotGrowWhileItsWALCan(t *testing.T) {
	t.Parallel()
	location := dbtest.SQLite(t)
	s, direct := serve(t, "--db", location), dbtest.Direct(t, location)
	s.survives(func() {
		dbtest.Exec(t, direct, "CREATE TABLE ballast AS SELECT zeroblob(8 << 20)", "PRAGMA wal_checkpoint(TRUNCATE)")
		s.limitFiles(8 << 20)
		// This stands for a busy minute's moves.
		dbtest.Exec(t, direct, "PRAGMA wal_autocheckpoint = 0", "INSERT INTO ballast VALUES (zeroblob(5 << 20))")
	}, func() { s.limitFiles(unix.RLIM_INFINITY) })
	require.Regexp(t, `msg=unhealthy .*cannot write to .*cardroom\.db`, s.Errors())
}

func (s server) limitFiles(bytes uint64) {
	require.NoError(s.t, unix.Prlimit(s.Pid(), unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil))
}
