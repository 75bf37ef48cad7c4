package server

import (
	"log/slog"
	"net/http"
	"sync"

	"cardroom/graph/limit"
)

// noticingProxies warns of the first request that comes through a proxy which is not trusted.
func noticingProxies(next http.Handler, proxies limit.Proxies, log *slog.Logger) http.Handler {
	var once sync.Once
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if proxy, found := proxies.Stranger(r); found {
			once.Do(func() {
				log.Warn("a request came through a proxy that is not trusted, so everyone behind it shares one set of limits. "+
					"If the proxy is yours, add its address to --trusted-proxies and have it send X-Forwarded-For", "proxy", proxy.String())
			})
		}
		next.ServeHTTP(w, r)
	})
}
