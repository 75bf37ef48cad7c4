package webui_test

import (
	"compress/gzip"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"cardroom/webui"
)

// unanswered is a site whose API refuses everything.
var unanswered = webui.Handler(webui.Site{Ask: func(*http.Request, string, map[string]any) json.RawMessage { return nil }})

func request(method, target string, header http.Header) *httptest.ResponseRecorder {
	return serve(unanswered, method, target, header)
}

func serve(handler http.Handler, method, target string, header http.Header) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, target, nil)
	r.Header = header
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, r)
	return w
}

func get(target string) *httptest.ResponseRecorder {
	return request(http.MethodGet, target, http.Header{})
}

func find(t *testing.T, pattern, text string) string {
	t.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if match == nil {
		t.Fatalf("nothing like %s in:\n%s", pattern, text)
	}
	return match[1]
}

func scriptPath(t *testing.T) string {
	t.Helper()
	return find(t, `<script[^>]* src="\.(/assets/[^"]+)"`, get("/").Body.String())
}

func TestEveryPageLeadsBackToTheRootUnderAPrefix(t *testing.T) {
	for _, page := range []string{"/", "/stats", "/stats/", "/playground", "/g/abc", "/g/abc/replay", "/d/cars.csv", "/d/a%2Fb"} {
		response := get(page)
		if response.Code != http.StatusOK {
			t.Fatalf("%s answers %d", page, response.Code)
		}
		address, _ := url.Parse("https://example.com/games/cards" + page)
		root, err := address.Parse(find(t, `<base href="([^"]*)"`, response.Body.String()))
		if err != nil || root.Path != "/games/cards/" {
			t.Errorf("from %s the base leads to %v (%v)", page, root, err)
		}
	}
}

func TestPagesAreNeverStaleAndRunOnlyTheirOwnScripts(t *testing.T) {
	for _, page := range []string{"/", "/g/abc", "/playground"} {
		header := get(page).Header()
		for name, want := range map[string]string{
			"Cache-Control":          "no-store",
			"Referrer-Policy":        "no-referrer",
			"X-Content-Type-Options": "nosniff",
		} {
			if got := header.Get(name); got != want {
				t.Errorf("%s has %s: %q, want %q", page, name, got, want)
			}
		}
		policy := header.Get("Content-Security-Policy")
		for _, want := range []string{"default-src 'none';", "script-src 'self';", "connect-src 'self';", "frame-ancestors 'none';"} {
			if !strings.Contains(policy, want) {
				t.Errorf("the policy of %s lacks %q: %s", page, want, policy)
			}
		}
		if page != "/playground" && strings.Contains(policy, "unsafe") {
			t.Errorf("the policy of %s is lax: %s", page, policy)
		}
	}
}

func TestAnAssetIsCompressedAndCachedForGood(t *testing.T) {
	script := scriptPath(t)
	response := request(http.MethodGet, script, http.Header{"Accept-Encoding": {"gzip"}})
	if got := response.Header().Get("Cache-Control"); got != "public, max-age=31536000, immutable" {
		t.Errorf("Cache-Control is %q", got)
	}
	if got := response.Header().Get("Content-Type"); !strings.HasPrefix(got, "text/javascript") {
		t.Errorf("Content-Type is %q", got)
	}
	unzipped, err := gzip.NewReader(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	if body, err := io.ReadAll(unzipped); err != nil || string(body) != get(script).Body.String() {
		t.Errorf("the compressed script differs from the plain one (%v)", err)
	}
}

func TestAMissingFileIsNotFoundAndNotCached(t *testing.T) {
	for _, target := range []string{"/assets/gone.js", "/assets/", "/assets/%2e%2e/index.html", "/favicon.ico", "/index.html", "/entrances.json"} {
		response := get(target)
		if response.Code != http.StatusNotFound || response.Header().Get("Cache-Control") != "" {
			t.Errorf("%s answers %d with Cache-Control %q", target, response.Code, response.Header().Get("Cache-Control"))
		}
	}
}

func TestAPreviewsPictureIsAtTheAddressThatWasAskedFor(t *testing.T) {
	for scheme, header := range map[string]http.Header{"http": {}, "https": {"X-Forwarded-Proto": {"https"}}} {
		got := find(t, `"og:image" content="([^"]*)"`, request(http.MethodGet, "http://cards.example:81/g/abc", header).Body.String())
		if want := scheme + "://cards.example:81/preview.png"; got != want {
			t.Errorf("the picture is at %s, want %s", got, want)
		}
	}
}

func TestPagesCanOnlyBeRead(t *testing.T) {
	if got := request(http.MethodPost, "/g/abc", http.Header{}).Code; got != http.StatusMethodNotAllowed {
		t.Errorf("a POST answers %d", got)
	}
}

func TestAPageSpeaksTheLanguageOfItsRequest(t *testing.T) {
	page := request(http.MethodGet, "/join", http.Header{"Accept-Language": {"en-XA"}}).Body.String()
	for _, pattern := range []string{
		`name="description" content="([^"]+)"`, `"og:title" content="([^"]+)"`, `"og:description" content="([^"]+)"`,
		`class="starting">([^<]+)<`, `<noscript>([^<]+)<`,
	} {
		if text := find(t, pattern, page); regexp.MustCompile(`[a-z]`).MatchString(text) {
			t.Errorf("%q is plain English", text)
		}
	}
	if got := find(t, `<html lang="([^"]*)"`, page); got != "en-XA" {
		t.Errorf("the page says that it is in %q", got)
	}
}
