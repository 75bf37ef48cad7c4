package e2e

import (
	"net/http"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/cli/server/certificate/acmetest"
	"cardroom/db/dbtest"
)

// serveDomain starts a server whose client calls it over HTTPS, and returns its two ports.
func serveDomain(t *testing.T, authority *acmetest.Authority, location string) (s server, plain, secure int) {
	s = serve(t, "--db", location, "--domain", acmetest.Domain, "--acme-directory", authority.Directory, "--acme-root", authority.RootFile,
		"--https-listen", "127.0.0.1:0", "--http-listen", "127.0.0.1:0")
	s.URL = s.Match(`come in at (\S+)\s`)[1]
	s.Client = s.Through(authority.Browser())
	ports := regexp.MustCompile(`https=127.0.0.1:(\d+) http=127.0.0.1:(\d+)`)
	eventually(t, func() bool { return ports.MatchString(s.Errors()) })
	found := ports.FindStringSubmatch(s.Errors())
	secure, _ = strconv.Atoi(found[1])
	plain, _ = strconv.Atoi(found[2])
	return s, plain, secure
}

func TestADomainIsServedOverHTTPSAndKeepsItsCertificate(t *testing.T) {
	authority, location := acmetest.New(t, 90*24*time.Hour), dbtest.SQLite(t)
	browser := authority.Browser()
	s, plain, secure := serveDomain(t, authority, location)
	require.Equal(t, "https://cards.test:"+strconv.Itoa(secure), s.URL)
	require.Nil(t, acmetest.Shown(browser, s.URL))
	authority.Visit(plain, secure)
	eventually(t, func() bool { return acmetest.Shown(browser, s.URL) != nil })
	issued := acmetest.Shown(browser, s.URL)

	id, players := s.seat(quick, 2)
	s.followsAMove(id, players)
	about, err := s.Raw(t.Context(), `{server{publicUrl}}`, nil)
	require.NoError(t, err)
	require.Contains(t, string(about), `"`+s.URL+`"`)

	redirect, err := browser.Get("http://cards.test:" + strconv.Itoa(plain) + "/g/" + id + "?a=b")
	require.NoError(t, err)
	defer redirect.Body.Close()
	require.Equal(t, s.URL+"/g/"+id+"?a=b", redirect.Header.Get("Location"))

	request, err := http.NewRequest(http.MethodPost, s.URL+"/cookie/players", strings.NewReader(`{"add":["token"]}`))
	require.NoError(t, err)
	request.Header.Set("Cardroom-Origin", s.URL)
	kept, err := browser.Do(request)
	require.NoError(t, err)
	defer kept.Body.Close()
	require.True(t, kept.Cookies()[0].Secure)
	require.NotEmpty(t, kept.Header.Get("Strict-Transport-Security"))
	require.Equal(t, 2, kept.ProtoMajor)

	s.Interrupt()
	require.NotRegexp(t, "WARN|ERROR", s.Succeeds().Errors())
	require.DirExists(t, filepath.Join(filepath.Dir(location), "certificates"))
	s, _, _ = serveDomain(t, authority, location)
	require.True(t, issued.Equal(acmetest.Shown(browser, s.URL)))
}
