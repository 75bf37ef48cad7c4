package main

import (
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

// Only Linux can take the disk away from a running process, by a limit on the size of its files.
func TestPlaySurvivesAFullDiskUnderSQLite(t *testing.T) {
	t.Parallel()
	s := serve(t)
	room := func(bytes uint64) func() {
		return func() {
			require.NoError(t, unix.Prlimit(s.Pid(), unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil))
		}
	}
	s.survives(room(0), room(unix.RLIM_INFINITY))
}
