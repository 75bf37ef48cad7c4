package db_test

import (
	"io"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/db/dbtest"
	"cardroom/domain/game"
)

func directlyAndPooled(t *testing.T, test func(t *testing.T, location, direct string)) {
	t.Parallel()
	t.Run("PostgreSQL", func(t *testing.T) {
		t.Parallel()
		location := dbtest.PostgreSQL(t)
		test(t, location, location)
	})
	t.Run("PgBouncer", func(t *testing.T) {
		t.Parallel()
		location := dbtest.PostgreSQL(t)
		test(t, dbtest.Pooled(t, location), location)
	})
}

// A line carries connections to a database. When cut, it carries nothing more
// and closes nothing, as when a machine loses its power.
type line struct {
	cut  chan struct{}
	test *testing.T
}

func newLine(t *testing.T, location string) (*line, string) {
	address, err := url.Parse(location)
	require.NoError(t, err)
	options := address.Query()
	sockets, err := filepath.Glob(filepath.Join(options.Get("host"), ".s.PGSQL.????"))
	require.NoError(t, err)
	// A test's own folder has too long a path for a socket.
	folder, err := os.MkdirTemp("", "cardroom-line-") //nolint:usetesting
	require.NoError(t, err)
	listener, err := net.Listen("unix", filepath.Join(folder, filepath.Base(sockets[0])))
	require.NoError(t, err)
	t.Cleanup(func() {
		require.NoError(t, listener.Close())
		require.NoError(t, os.Remove(folder))
	})
	l := &line{cut: make(chan struct{}), test: t}
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			if far, err := net.Dial("unix", sockets[0]); err == nil {
				go l.carry(near, far)
				go l.carry(far, near)
			}
		}
	}()
	options.Set("host", folder)
	address.RawQuery = options.Encode()
	return l, address.String()
}

func (l *line) carry(from io.Reader, to io.WriteCloser) {
	defer to.Close()
	buffer := make([]byte, 1<<16)
	for {
		n, err := from.Read(buffer)
		select {
		case <-l.cut:
			<-l.test.Context().Done()
			return
		default:
		}
		if _, failed := to.Write(buffer[:n]); err != nil || failed != nil {
			return
		}
	}
}

const waitingForLocks = "SELECT COUNT(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()"

func untilOneWaitsForALock(t *testing.T, location string) {
	direct := dbtest.Direct(t, location)
	require.Eventually(t, func() bool { return number(t, direct, waitingForLocks) > 0 }, time.Minute, 5*time.Millisecond)
}

func TestAServerThatVanishesInATransactionSoonLosesItsLocks(t *testing.T) {
	directlyAndPooled(t, func(t *testing.T, location, direct string) {
		line, through := newLine(t, location)
		store, vanishing := dbtest.Open(t, location), dbtest.Open(t, through)
		id, ann := openGame(t, store), addGuest(t, store, "Ann")

		// The finish is held up once it has stored its entry, and its server vanishes then.
		obstacle := dbtest.Direct(t, direct)
		dbtest.Exec(t, obstacle, "BEGIN; LOCK results")
		go func() { _ = vanishing.Commit(t.Context(), finish(id, ann)) }()
		untilOneWaitsForALock(t, direct)
		close(line.cut)
		dbtest.Exec(t, obstacle, "ROLLBACK")

		require.NoError(t, store.Commit(t.Context(), move(id, 1, "draw")))
		require.NoError(t, store.Check())
	})
}

func TestALockedGameHoldsUpNoOther(t *testing.T) {
	directlyAndPooled(t, func(t *testing.T, location, direct string) {
		store := dbtest.Open(t, location)
		locked := openGame(t, store)
		var others []game.ID
		for range 20 {
			others = append(others, openGame(t, store))
		}
		dbtest.Exec(t, dbtest.Direct(t, direct), "BEGIN; SELECT FROM agenda WHERE game_id = '"+string(locked)+"' FOR UPDATE")

		refused := make(chan error, 1)
		go func() { refused <- store.Commit(t.Context(), move(locked, 1, "draw")) }()
		untilOneWaitsForALock(t, direct)
		var moving sync.WaitGroup
		for _, id := range others {
			moving.Go(func() {
				if err := store.Commit(t.Context(), move(id, 1, "draw")); err != nil {
					t.Error(err)
				}
			})
		}
		moving.Wait()
		require.Empty(t, refused, "the others went first")

		err := <-refused
		require.Equal(t, game.Unavailable, game.CodeOf(err))
		require.ErrorContains(t, err, "lock timeout")
		require.NoError(t, store.Check())
	})
}
