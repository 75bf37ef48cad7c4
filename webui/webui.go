// Package webui serves the web app and the API playground, which are built
// into dist and embedded.
package webui

import (
	"bytes"
	"compress/gzip"
	"embed"
	"io/fs"
	"net/http"
	"path"
	"strings"

	"github.com/klauspost/compress/gzhttp"
)

//go:embed all:dist
var dist embed.FS

const (
	commonPolicy = "default-src 'none'; script-src 'self'; connect-src 'self'; base-uri 'self'; " +
		"form-action 'none'; frame-ancestors 'none'; "
	appPolicy = commonPolicy + "style-src 'self'; img-src 'self'; font-src 'self'"
	// GraphiQL's editor writes inline styles, and its style sheet holds its fonts.
	playgroundPolicy = commonPolicy + "style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src data:"
)

// Handler serves every path but the API's. A proxy's path prefix must already
// have been removed.
func Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /assets/", serveAsset)
	mux.HandleFunc("POST /cookie/players", keepPlayers)
	mux.Handle("GET /playground", page("dist/playground.html", playgroundPolicy))
	mux.Handle("GET /", page("dist/index.html", appPolicy))
	// At its fast setting, zstd makes the scripts larger than gzip does. These options cannot be refused.
	compress, _ := gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.CompressionLevel(gzip.BestCompression))
	return compress(withSafeHeaders(mux))
}

func withSafeHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		// A game's address is its invitation.
		header.Set("Referrer-Policy", "no-referrer")
		next.ServeHTTP(w, r)
	})
}

func serveAsset(w http.ResponseWriter, r *http.Request) {
	name := path.Join("dist", r.URL.Path)
	if info, err := fs.Stat(dist, name); err != nil || info.IsDir() || path.Dir(name) != "dist/assets" {
		http.NotFound(w, r)
		return
	}
	// Windows takes these types from its registry, where they are often wrong.
	if kind, ok := assetTypes[path.Ext(name)]; ok {
		w.Header().Set("Content-Type", kind)
	}
	// An asset's name holds a hash of its content.
	w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	http.ServeFileFS(w, r, dist, name)
}

var assetTypes = map[string]string{
	".js":    "text/javascript; charset=utf-8",
	".css":   "text/css; charset=utf-8",
	".svg":   "image/svg+xml",
	".woff2": "font/woff2",
}

// page serves one HTML file at any depth. The browser's router takes it from there.
func page(name, policy string) http.HandlerFunc {
	html, err := dist.ReadFile(name)
	if err != nil {
		panic(err) // The binary was built from a broken dist.
	}
	return func(w http.ResponseWriter, r *http.Request) {
		// Browsers and crawlers ask for files such as /favicon.ico unprompted.
		if path.Dir(r.URL.Path) == "/" && path.Ext(r.URL.Path) != "" {
			http.NotFound(w, r)
			return
		}
		header := w.Header()
		header.Set("Content-Type", "text/html; charset=utf-8")
		header.Set("Content-Security-Policy", policy)
		header.Set("Cache-Control", "no-cache")
		base := `<base href="` + wayUp(r.URL.EscapedPath()) + `"`
		_, _ = w.Write(bytes.Replace(html, []byte(`<base href="/"`), []byte(base), 1))
	}
}

// wayUp leads from a page to the app's root, which holds under any path prefix.
func wayUp(pagePath string) string {
	return "./" + strings.Repeat("../", strings.Count(pagePath, "/")-1)
}
