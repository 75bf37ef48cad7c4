// Package webui serves the web app and the API playground, which are built
// into dist and embedded.
package webui

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"encoding/json"
	"io"
	"io/fs"
	"net/http"

	"github.com/klauspost/compress/gzhttp"
)

//go:embed all:dist
var embedded embed.FS

const (
	commonPolicy = "default-src 'none'; script-src 'self'; connect-src 'self'; base-uri 'self'; " +
		"form-action 'none'; frame-ancestors 'none'; "
	appPolicy = commonPolicy + "style-src 'self'; img-src 'self'; font-src 'self'; manifest-src 'self'"
	// GraphiQL's editor writes inline styles, and its style sheet holds its fonts.
	playgroundPolicy = commonPolicy + "style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src data:"
)

// A Site is what the pages know of their server.
type Site struct {
	// Ask answers a query for the sender of a request, as a spectator. It gives nil for any failure.
	Ask func(r *http.Request, query string, variables map[string]any) json.RawMessage
	// PublicURL has no final slash, and is nil where there is none.
	PublicURL *string
}

// Handler serves every path but the API's. A proxy's path prefix must already
// have been removed.
func Handler(site Site) http.Handler {
	return handlerOf(must(fs.Sub(embedded, "dist")), site)
}

func handlerOf(dist fs.FS, site Site) http.Handler {
	index, playground := must(fs.ReadFile(dist, "index.html")), must(fs.ReadFile(dist, "playground.html"))
	// The page names its files by their hashes, as they do all the others.
	sum := sha256.Sum256(index)
	app := app{Site: site, html: index, build: hex.EncodeToString(sum[:8]), entrances: readEntrances(dist)}

	mux := http.NewServeMux()
	mux.HandleFunc("POST /cookie/players", keepPlayers)
	mux.HandleFunc("GET /build", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		_, _ = io.WriteString(w, app.build)
	})
	mux.Handle("GET /playground", gzhttp.GzipHandler(page(playgroundPolicy, func(*http.Request) []byte { return playground })))
	for pattern, enter := range app.routes() {
		mux.Handle("GET "+pattern, gzhttp.GzipHandler(page(appPolicy, app.through(enter))))
	}
	mux.HandleFunc("GET /"+manifestFile, manifest(dist))
	mux.Handle("GET /assets/", http.NotFoundHandler())
	for name, file := range readFiles(dist) {
		mux.Handle("GET /"+name, file)
	}
	return withSafeHeaders(mux)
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

// must is for what fails only if the binary was built from a broken dist.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
