// Package transport carries GraphQL over HTTP, SSE and WebSocket to gqlgen's executor.
//
// gqlgen's own transports have no limits or write deadlines, answer some requests
// against the GraphQL-over-HTTP specification, and hold four goroutines for a
// subscribed socket. Here a socket holds one, and a subscription none.
package transport

import (
	"cmp"
	"context"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"github.com/99designs/gqlgen/graphql/executor"

	"cardroom/domain/words"
	"cardroom/graph/limit"
)

// Timing says how long a client may take.
type Timing struct {
	// Init is for a socket's connection_init.
	Init time.Duration
	// Write is for taking one message, or 64 KiB of a long one. A reader that takes longer is dropped.
	Write time.Duration
	// Ping is both the time between pings and the time to answer one.
	Ping time.Duration
}

// DefaultTiming keeps a socket alive through proxies that close a quiet one after a minute.
var DefaultTiming = Timing{Init: 10 * time.Second, Write: 10 * time.Second, Ping: 15 * time.Second}

// A Server serves /graphql.
type Server struct {
	executor *executor.Executor
	limits   *limit.Limits
	proxies  limit.Proxies
	timing   Timing

	closing chan struct{}
	mu      sync.Mutex
	sockets map[*socket]struct{}
}

// NewServer returns a server.
func NewServer(exec *executor.Executor, limits *limit.Limits, proxies limit.Proxies, timing Timing) *Server {
	return &Server{executor: exec, limits: limits, proxies: proxies, timing: timing, closing: make(chan struct{}), sockets: map[*socket]struct{}{}}
}

// A Caller is who sent an operation.
type Caller struct {
	Address netip.Addr
	// Token is "" for a spectator.
	Token string
	// Agent is the start of the User-Agent header.
	Agent string
	// Language is that of the sentences in its answers.
	Language words.Language
}

type callerKey struct{}

// WithCaller gives a context its caller.
func WithCaller(ctx context.Context, caller Caller) context.Context {
	return words.Speaking(context.WithValue(ctx, callerKey{}, &caller), caller.Language)
}

// CallerOf returns the caller of the operation that a context belongs to.
func CallerOf(ctx context.Context) *Caller { return ctx.Value(callerKey{}).(*Caller) }

// bearer reads an Authorization value. Another scheme is a proxy's business, such as Basic.
func bearer(authorization string) string {
	if scheme, token, _ := strings.Cut(authorization, " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token)
	}
	return ""
}

// tokenOf also reads Cardroom-Token, for a client whose Authorization is taken up by a proxy's login.
func tokenOf(r *http.Request) string {
	return cmp.Or(r.Header.Get("Cardroom-Token"), bearer(r.Header.Get("Authorization")))
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	const mostOfAgent = 256
	agent := r.UserAgent()
	caller := Caller{Address: s.proxies.AddressOf(r), Token: tokenOf(r), Agent: strings.Clone(agent[:min(len(agent), mostOfAgent)])}
	caller.Language = words.PreferredBy(r.Header)
	disconnect, err := s.limits.Connect(caller.Address)
	switch {
	case err != nil:
		s.exchange(w, r).refuse(http.StatusTooManyRequests, err)
	case strings.EqualFold(r.Header.Get("Upgrade"), "websocket"):
		s.upgrade(w, r, caller, disconnect)
	default:
		defer disconnect()
		job := s.limits.Open(caller.Address)
		defer job.Close()
		s.exchange(w, r).serve(limit.With(WithCaller(r.Context(), caller), job))
	}
}

// admit counts a request against its caller's limits, as a connection with one job, until leave is called.
func (s *Server) admit(r *http.Request, caller Caller) (_ context.Context, leave func(), _ error) {
	disconnect, err := s.limits.Connect(caller.Address)
	if err != nil {
		return nil, nil, err
	}
	job := s.limits.Open(caller.Address)
	return limit.With(WithCaller(r.Context(), caller), job), func() { job.Close(); disconnect() }, nil
}

// Close ends every stream and socket, giving the operations that they began a few seconds to be answered.
func (s *Server) Close() {
	var closed sync.WaitGroup
	s.mu.Lock()
	close(s.closing)
	for socket := range s.sockets {
		closed.Go(socket.goAway)
	}
	s.mu.Unlock()
	closed.Wait()
}
