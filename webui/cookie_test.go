package webui_test

import (
	"crypto/rand"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
	"cardroom/webui"
)

// A browser has a cookie jar, and reaches the app under a prefix that the app is not told.
type browser struct {
	*testing.T
	client *http.Client
	root   string
}

func newBrowser(t *testing.T) browser {
	server := httptest.NewServer(http.StripPrefix("/cards", webui.Handler(webui.Site{})))
	t.Cleanup(server.Close)
	jar, err := cookiejar.New(nil)
	require.NoError(t, err)
	return browser{t, &http.Client{Jar: jar}, server.URL + "/cards"}
}

func (b browser) post(header http.Header, add, drop []string) (status int, setCookie, body string) {
	r, err := http.NewRequest(http.MethodPost, b.root+"/cookie/players", strings.NewReader(string(game.JSON(map[string]any{"add": add, "drop": drop}))))
	require.NoError(b, err)
	r.Header = header
	response, err := b.client.Do(r)
	require.NoError(b, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	require.NoError(b, err)
	return response.StatusCode, response.Header.Get("Set-Cookie"), string(text)
}

func from(origin string) http.Header { return http.Header{"Cardroom-Origin": {origin}} }

func (b browser) keep(add []string, drop ...string) (held []string) {
	_, _, body := b.post(from("http://cards.test"), add, drop)
	require.NoError(b, json.Unmarshal([]byte(body), &held))
	return held
}

func (b browser) sendsCookieTo(path string) bool {
	address, err := url.Parse(b.root + path)
	require.NoError(b, err)
	return len(b.client.Jar.Cookies(address)) > 0
}

func TestTheCookieKeepsTokensUntilTheyAreDropped(t *testing.T) {
	b := newBrowser(t)
	b.keep([]string{"ANN", "BOB"})
	require.Equal(t, []string{"BOB", "CYD", "ANN"}, b.keep([]string{"CYD", "ANN", "a;b", "c.d"}))
	require.Equal(t, []string{"CYD", "ANN"}, b.keep(nil, "BOB"))
	require.True(t, b.sendsCookieTo("/cookie/players"))
	require.False(t, b.sendsCookieTo("/graphql") || b.sendsCookieTo("/"))

	_, _, otherPort := b.post(from("http://cards.test:8080"), nil, nil)
	require.JSONEq(t, "[]", otherPort)
	require.Empty(t, b.keep(nil, "ANN", "CYD"))
	require.False(t, b.sendsCookieTo("/cookie/players"))
}

func TestTheCookieHoldsTheNewestPlayersThatFit(t *testing.T) {
	tokens := make([]string, 150)
	for i := range tokens {
		tokens[i] = rand.Text()
	}
	b := newBrowser(t)
	b.keep(tokens)
	require.Equal(t, tokens[150-3000/27:], b.keep(nil))
}

func TestTheCookieIsForTheAppsOwnOriginAlone(t *testing.T) {
	b := newBrowser(t)
	_, plain, _ := b.post(from("http://cards.test"), []string{"ANN"}, nil)
	require.Regexp(t, `^cardroom-\w+=ANN; Max-Age=34560000; HttpOnly; SameSite=Strict$`, plain)
	_, secure, _ := b.post(from("https://cards.test"), []string{"ANN"}, nil)
	require.Regexp(t, `^__Secure-cardroom-\w+=ANN; Max-Age=34560000; HttpOnly; Secure; SameSite=Strict$`, secure)

	for _, header := range []http.Header{{}, {"Cardroom-Origin": {"http://cards.test"}, "Sec-Fetch-Site": {"same-site"}}} {
		status, cookie, body := b.post(header, []string{"EVE"}, nil)
		require.Equal(t, http.StatusForbidden, status)
		require.Empty(t, cookie)
		require.NotContains(t, body, "ANN")
	}
	preflight := request(http.MethodOptions, "/cookie/players", http.Header{"Origin": {"http://other.test"}})
	require.Equal(t, http.StatusMethodNotAllowed, preflight.Code)
}
