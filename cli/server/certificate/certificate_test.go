package certificate

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"log"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/mholt/acmez/v3/acme"
	"github.com/stretchr/testify/require"

	"cardroom/cli/server/certificate/acmetest"
)

// lines is a log that can be waited for.
type lines chan string

func (l lines) Write(line []byte) (int, error) {
	select {
	case l <- string(line):
	default:
	}
	return len(line), nil
}

func port(server *httptest.Server) int { return server.Listener.Addr().(*net.TCPAddr).Port }

// keep starts a keeper behind two ports of its own.
func keep(t *testing.T, authority *acmetest.Authority, change func(*Config)) (plain, secure *httptest.Server, logged lines) {
	plain, secure, logged = httptest.NewUnstartedServer(nil), httptest.NewUnstartedServer(http.NotFoundHandler()), make(lines, 10)
	config := Config{
		Domain: acmetest.Domain, Directory: authority.Directory, RootFile: authority.RootFile, Folder: t.TempDir(), CheckEvery: 50 * time.Millisecond,
		HTTP: plain.Listener.Addr().(*net.TCPAddr), HTTPS: secure.Listener.Addr().(*net.TCPAddr), Log: slog.New(slog.NewTextHandler(logged, nil)),
	}
	change(&config)
	keeper, err := NewKeeper(config)
	require.NoError(t, err)
	plain.Config.Handler = keeper.Answering(http.NotFoundHandler())
	secure.Listener, secure.Config.ErrorLog = tls.NewListener(secure.Listener, keeper.TLS()), log.New(io.Discard, "", 0)
	plain.Start()
	secure.Start()
	t.Cleanup(func() {
		plain.Close()
		secure.Close()
		require.NoError(t, keeper.Close())
		// A failed attempt lets go of its lock in the background.
		require.Eventually(t, func() bool {
			locks, _ := keeper.magic.Storage.List(t.Context(), "locks", false)
			return len(locks) == 0
		}, time.Minute, 10*time.Millisecond)
	})
	require.NoError(t, keeper.Start(t.Context()))
	return plain, secure, logged
}

// stranger is some other web server.
func stranger(t *testing.T) *httptest.Server {
	server := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(server.Close)
	return server
}

// deaf is a port that hangs up on whoever calls.
func deaf(t *testing.T) int {
	server := httptest.NewUnstartedServer(nil)
	server.Config.ConnState = func(conn net.Conn, _ http.ConnState) { conn.Close() }
	server.Start()
	t.Cleanup(server.Close)
	return port(server)
}

func TestEitherPortAloneIsEnoughToGetACertificate(t *testing.T) {
	for _, open := range []string{"80", "443"} {
		t.Run(open, func(t *testing.T) {
			authority := acmetest.New(t, 90*24*time.Hour)
			plain, secure, logged := keep(t, authority, func(*Config) {})
			if open == "80" {
				authority.Visit(port(plain), deaf(t))
			} else {
				authority.Visit(deaf(t), port(secure))
			}
			require.Contains(t, <-logged, `msg="got a certificate" domain=cards.test renewal=false`)
		})
	}
}

func TestARunningServerRenewsItsCertificate(t *testing.T) {
	authority := acmetest.New(t, 3*time.Second)
	plain, secure, logged := keep(t, authority, func(*Config) {})
	authority.Visit(port(plain), port(secure))
	shownAfter := func(end time.Time) (shown *x509.Certificate) {
		require.Eventually(t, func() bool {
			shown = acmetest.Shown(authority.Browser(), fmt.Sprintf("https://%s:%d", acmetest.Domain, port(secure)))
			return shown != nil && shown.NotAfter.After(end)
		}, time.Minute, 20*time.Millisecond)
		return shown
	}
	shownAfter(shownAfter(time.Time{}).NotAfter)
	require.Contains(t, <-logged, "renewal=false")
	require.Contains(t, <-logged, "renewal=true")
}

func TestAFailureSaysWhatToMend(t *testing.T) {
	// Pebble calls a closed port 443 "unauthorized", and either port may be the last that is tried.
	require.Contains(t, advice(fmt.Errorf("solving: %w", acme.Problem{Type: acme.ProblemTypeConnection})), "let ports 80 and 443 in")
	for want, c := range map[string]struct {
		change func(*Config)
		visit  int
	}{
		"the authority reached another server":      {func(*Config) {}, port(stranger(t))},
		"this machine does not trust the authority": {func(c *Config) { c.RootFile = "" }, deaf(t)},
		"this server cannot reach the authority":    {func(c *Config) { c.Directory = fmt.Sprintf("https://127.0.0.1:%d/dir", deaf(t)) }, deaf(t)},
	} {
		t.Run(want, func(t *testing.T) {
			authority := acmetest.New(t, time.Hour)
			_, _, logged := keep(t, authority, c.change)
			authority.Visit(c.visit, c.visit)
			require.Regexp(t, `level=ERROR msg="cannot get a certificate: `+want+`.* domain=cards.test error=".+" retry_in=1m0s`, <-logged)
		})
	}
}
