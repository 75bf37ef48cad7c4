package webui_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"cardroom/domain/words"
	"cardroom/webui"
)

func smallBuild(script string) fstest.MapFS {
	return fstest.MapFS{
		"index.html":               {Data: []byte(`<head><script src="./assets/` + script + `"></script></head>`)},
		"playground.html":          {},
		"entrances.json":           {Data: []byte("{}")},
		"offline.js":               {Data: []byte("worker of " + script)},
		"assets/" + script:         {Data: []byte("plain")},
		"assets/" + script + ".br": {Data: []byte("brotli")},
	}
}

func fetch(dist fstest.MapFS, target string, header http.Header) *httptest.ResponseRecorder {
	return serve(webui.HandlerOf(dist, webui.Site{}), http.MethodGet, target, header)
}

func TestAFileComesInTheSmallestEncodingThatIsAccepted(t *testing.T) {
	for accepted, want := range map[string]string{
		"gzip, deflate, br, zstd": "br", "BR;q=0.5": "br", "gzip, deflate": "gzip", "gzip, br; q=0": "gzip", "zstd": "", "": "",
	} {
		response := fetch(smallBuild("a.js"), "/assets/a.js", http.Header{"Accept-Encoding": {accepted}})
		require.Equal(t, want, response.Header().Get("Content-Encoding"), accepted)
		require.Equal(t, "Accept-Encoding", response.Header().Get("Vary"))
		require.Equal(t, want == "br", response.Body.String() == "brotli", accepted)
		require.Equal(t, want == "", response.Body.String() == "plain", accepted)
	}
}

func TestAFileWithoutAHashInItsNameIsAskedForAgain(t *testing.T) {
	header := fetch(smallBuild("a.js"), "/offline.js", http.Header{}).Header()
	require.Equal(t, "no-cache", header.Get("Cache-Control"))
	again := http.Header{"If-None-Match": {header.Get("ETag")}}
	require.Equal(t, http.StatusNotModified, fetch(smallBuild("a.js"), "/offline.js", again).Code)
	require.Equal(t, "worker of b.js", fetch(smallBuild("b.js"), "/offline.js", again).Body.String())
}

func TestABuildHasTheNameThatItsPagesCarry(t *testing.T) {
	nameOf := func(script string) string { return fetch(smallBuild(script), "/build", http.Header{}).Body.String() }
	require.Regexp(t, `^[0-9a-f]{16}$`, nameOf("a.js"))
	require.NotEqual(t, nameOf("a.js"), nameOf("b.js"))
	require.Contains(t, fetch(smallBuild("a.js"), "/stats", http.Header{}).Body.String(), `name="build" content="`+nameOf("a.js")+`"`)
}

func TestTheManifestDescribesTheAppInTheBrowsersLanguage(t *testing.T) {
	for _, language := range words.Languages() {
		response := request(http.MethodGet, "/app.webmanifest", http.Header{"Accept-Language": {language.Tag()}})
		var manifest struct{ Name, Description string }
		require.NoError(t, json.Unmarshal(response.Body.Bytes(), &manifest))
		require.Equal(t, "Cardroom", manifest.Name)
		require.Equal(t, words.Say("preview.description").In(language), manifest.Description)
		require.Equal(t, "Accept-Language", response.Header().Get("Vary"))
	}
}
