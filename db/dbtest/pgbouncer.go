package dbtest

import (
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Pooled puts PgBouncer in transaction mode before a database until the test
// ends, and returns the URL that goes through it. All else is at its defaults.
func Pooled(t testing.TB, location string) string {
	t.Helper()
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		// Debian keeps it off the PATH of all but root.
		program, err = exec.LookPath("/usr/sbin/pgbouncer")
	}
	require.NoError(t, err, "PgBouncer is not installed: run `make test`, which installs it or says how")
	address, err := url.Parse(location)
	require.NoError(t, err)
	// A test's own folder has too long a path for a socket.
	folder, err := os.MkdirTemp("", "cardroom-pool-") //nolint:usetesting
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, os.RemoveAll(folder)) })

	for name, text := range map[string]string{
		"users": fmt.Sprintf("%q %q\n", address.User.Username(), Password),
		"pgbouncer.ini": fmt.Sprintf("[databases]\n* = host=%s\n[pgbouncer]\npool_mode = transaction\nauth_file = users\nunix_socket_dir = %s\n",
			address.Query().Get("host"), folder),
	} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644))
	}
	pooler := exec.Command(program, "pgbouncer.ini")
	if os.Geteuid() == 0 {
		// PgBouncer refuses to run as root.
		require.NoError(t, exec.Command("chown", "nobody", folder).Run())
		pooler.Args = append(pooler.Args, "--user=nobody")
	}
	pooler.Dir = folder
	require.NoError(t, pooler.Start())
	t.Cleanup(func() {
		require.NoError(t, pooler.Process.Kill())
		_ = pooler.Wait()
	})
	require.Eventually(t, func() bool {
		conn, err := net.Dial("unix", filepath.Join(folder, ".s.PGSQL.6432"))
		return err == nil && conn.Close() == nil
	}, time.Minute, 10*time.Millisecond, "PgBouncer did not start")
	address.RawQuery = url.Values{"host": {folder}, "port": {"6432"}}.Encode()
	return address.String()
}
