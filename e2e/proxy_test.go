package e2e

import (
	"crypto/x509"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/cli/server/certificate/acmetest"
	"cardroom/graph/apitest"
)

// behindNginx runs the location block of docs/deploying.md in a real nginx, and returns that one's address.
func behindNginx(t *testing.T, upstream string) string {
	// nginx inherits a socket that already listens, so no port is guessed and nothing is waited for.
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	require.NoError(t, err)
	defer listener.Close()
	socket, err := listener.File()
	require.NoError(t, err)
	defer socket.Close()

	folder := t.TempDir()
	config := fmt.Sprintf(`daemon off; pid pid; error_log stderr; events {}
		http { access_log off; proxy_max_temp_file_size 0; client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
		server { listen %s; %s } }`, listener.Addr(), strings.ReplaceAll(example(t, "deploying.md", "nginx"), "http://127.0.0.1:8080", upstream))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "nginx.conf"), []byte(config), 0o600))
	nginx := exec.CommandContext(t.Context(), "nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr")
	nginx.Env, nginx.ExtraFiles, nginx.Stderr = []string{"NGINX=3;"}, []*os.File{socket}, t.Output()
	nginx.Cancel = func() error { return nginx.Process.Signal(os.Interrupt) }
	require.NoError(t, nginx.Start(), "run `make test`, which installs nginx or says how")
	t.Cleanup(func() { _ = nginx.Wait() })
	return "http://" + listener.Addr().String()
}

func TestItWorksBehindNginxUnderAPathPrefix(t *testing.T) {
	for name, path := range map[string]string{"prefix kept": "", "prefix removed": "/"} {
		t.Run(name, func(t *testing.T) {
			s := serve(t, "--public-url", "https://example.org/cards", "--trusted-proxies", "127.0.0.1")
			s.URL = behindNginx(t, s.URL+path) + "/cards"
			id, players := s.seat(quick, 2)

			page, err := url.Parse(s.URL + "/g/" + id)
			require.NoError(t, err)
			_, html := get(t, page.String())
			for _, pattern := range []string{`<base href="([^"]+)"`, `<script [^>]*src="([^"]+)"`} {
				page, err = page.Parse(regexp.MustCompile(pattern).FindStringSubmatch(html)[1])
				require.NoError(t, err)
			}
			status, script := get(t, page.String())
			require.Equal(t, http.StatusOK, status, page)
			require.NotContains(t, script, "<!doctype html>")

			s.followsAMove(id, players)
		})
	}
}

// followsAMove makes the first move of a quick game, and sees it arrive by a socket and by a stream.
func (s server) followsAMove(id string, players []apitest.Client) {
	t := s.t
	socket := s.watch(players[1], id)
	stream, err := s.Post(t.Context(), "text/event-stream", `subscription($id:ID!){gameUpdated(id:$id){game{version}}}`, vars{"id": id})
	require.NoError(t, err)
	defer stream.Body.Close()
	s.ok(players[0].Move(t.Context(), id, 0, "3C"))
	s.untilVersion(socket, 1)
	for version := range 2 {
		want := fmt.Sprintf("event: next\ndata: {\"data\":{\"gameUpdated\":{\"game\":{\"version\":%d}}}}\n\n", version)
		got := make([]byte, len(want))
		_, err := io.ReadFull(stream.Body, got)
		require.NoError(t, err)
		require.Equal(t, want, string(got))
	}
}

// behindCaddy runs the site block of docs/deploying.md in a real Caddy, with an authority of Caddy's own, and returns a client of it.
func behindCaddy(t *testing.T, upstream string) apitest.Client {
	// Debian's Caddy can inherit no socket, so it is given a port that was just free.
	free, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, free.Close())
	site, folder := fmt.Sprintf("example.org:%d", free.Addr().(*net.TCPAddr).Port), t.TempDir()
	config := fmt.Sprintf("{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\nstorage file_system %q\n}\n", folder) +
		strings.NewReplacer("example.org", site, "127.0.0.1:8080", upstream).Replace(example(t, "deploying.md", "caddyfile"))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "Caddyfile"), []byte(config), 0o600))
	caddy := exec.CommandContext(t.Context(), "caddy", "run")
	caddy.Dir, caddy.Env, caddy.Stderr = folder, []string{"HOME=" + folder}, t.Output()
	require.NoError(t, caddy.Start(), "run `make test`, which installs Caddy or says how")
	t.Cleanup(func() { _ = caddy.Wait() })

	roots := x509.NewCertPool()
	eventually(t, func() bool {
		root, _ := os.ReadFile(filepath.Join(folder, "pki/authorities/local/root.crt"))
		return roots.AppendCertsFromPEM(root)
	})
	browser := acmetest.Trusting(roots)
	eventually(t, func() bool { return acmetest.Shown(browser, "https://"+site) != nil })
	return apitest.Client{URL: "https://" + site + "/cards"}.Through(browser)
}

const untrusted = "a proxy that is not trusted"

func TestItWorksBehindCaddy(t *testing.T) {
	s := serve(t, "--public-url", "https://example.org/cards", "--trusted-proxies", "127.0.0.1")
	s.Client = behindCaddy(t, s.URL)
	s.followsAMove(s.seat(quick, 2))
	s.Interrupt()
	require.NotContains(t, s.Succeeds().Errors(), untrusted)
}

func TestAProxyThatIsNotTrustedIsNamedOnce(t *testing.T) {
	direct := serve(t)
	direct.seat(quick, 2)
	direct.Interrupt()
	require.NotContains(t, direct.Succeeds().Errors(), untrusted)

	s := serve(t, "--public-url", "https://example.org/cards")
	s.URL = behindNginx(t, s.URL) + "/cards"
	s.seat(quick, 2)
	s.Interrupt()
	require.Equal(t, 1, strings.Count(s.Succeeds().Errors(), untrusted))
	require.Regexp(t, `--trusted-proxies.* proxy=127.0.0.1\n`, s.Errors())
}
