package server

import (
	"net/http"
	"net/http/pprof"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"cardroom/domain/game"
	"cardroom/domain/table"
	"cardroom/graph/limit"
)

type metrics struct {
	registry   *prometheus.Registry
	operations *prometheus.HistogramVec
	refusals   *prometheus.CounterVec
}

func newMetrics(hall *table.Hall, limits *limit.Limits) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	own := promauto.With(prometheus.WrapRegistererWithPrefix("cardroom_", registry))
	own.NewCounterFunc(prometheus.CounterOpts{Name: "moves_total", Help: "Moves that this server stored."},
		func() float64 { return float64(hall.Census().Moves) })
	own.NewCounterFunc(prometheus.CounterOpts{Name: "games_finished_total", Help: "Games that this server finished."},
		func() float64 { return float64(hall.Census().Finished) })
	own.NewGaugeFunc(prometheus.GaugeOpts{Name: "tables", Help: "Games in memory."},
		func() float64 { return float64(hall.Census().Tables) })
	own.NewGaugeFunc(prometheus.GaugeOpts{Name: "connections", Help: "Open sockets, streams and requests to the API."},
		func() float64 { return float64(limits.Connected()) })
	m := &metrics{
		registry: registry,
		operations: own.NewHistogramVec(prometheus.HistogramOpts{
			Name: "operation_seconds", Help: "Time to answer a query or a mutation.", Buckets: prometheus.ExponentialBuckets(0.0005, 3, 10),
		}, []string{"type"}),
		refusals: own.NewCounterVec(prometheus.CounterOpts{Name: "refusals_total", Help: "Refusals and internal errors."}, []string{"code"}),
	}
	// An alert on a rise would miss the first event of a series that was not there before.
	for _, operation := range []string{"query", "mutation"} {
		m.operations.WithLabelValues(operation)
	}
	for _, code := range game.Codes {
		m.refusals.WithLabelValues(string(code))
	}
	return m
}

func (m *metrics) Answered(operation string, took time.Duration) {
	m.operations.WithLabelValues(operation).Observe(took.Seconds())
}

func (m *metrics) Refused(code game.Code) { m.refusals.WithLabelValues(string(code)).Inc() }

// handler leaves out pprof's cmdline, which would show a database password.
func (m *metrics) handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /debug/pprof/", pprof.Index)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	return mux
}
