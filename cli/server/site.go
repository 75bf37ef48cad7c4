package server

import (
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"cardroom/db"
)

// site routes the public port. Under a path prefix it answers with and without
// the prefix, since proxies differ in whether they remove it.
func site(api, pictures, player, app http.Handler, store *db.Store, prefix string, log *slog.Logger) http.Handler {
	outage := rate.Sometimes{Interval: time.Minute}
	mux := http.NewServeMux()
	mux.Handle("/graphql", api)
	mux.Handle("GET /pictures/{id}", pictures)
	mux.Handle("GET /player.zip", player)
	mux.Handle("/", app)
	mux.HandleFunc("/healthz", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		if err := store.Check(); err != nil {
			outage.Do(func() { log.Error("unhealthy", "error", err) })
			http.Error(w, "the database is unavailable", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	if prefix == "" {
		return mux
	}
	unprefixed := http.StripPrefix(prefix, mux)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == prefix:
			http.Redirect(w, r, prefix+"/", http.StatusFound)
		case strings.HasPrefix(r.URL.Path, prefix+"/"):
			unprefixed.ServeHTTP(w, r)
		default:
			mux.ServeHTTP(w, r)
		}
	})
}
