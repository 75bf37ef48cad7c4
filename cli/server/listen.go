package server

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"os"
	"strings"
	"syscall"
	"time"

	"cardroom/cli/screen"
)

// farewell is how long requests in hand get to finish when the server stops.
const farewell = 5 * time.Second

// listen holds a port until the server closes.
func (s *Server) listen(address, flag string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		switch {
		case errors.Is(err, os.ErrPermission):
			return nil, screen.Problem("terminal.serving.low-port", "address", address, "flag", flag)
		case errors.Is(err, syscall.EADDRINUSE):
			return nil, screen.Problem("terminal.serving.port-taken", "address", address, "flag", flag)
		}
		return nil, screen.Problem("terminal.serving.cannot-listen", "address", address, "reason", failure.Err, "flag", flag)
	}
	if err == nil {
		// One that was served on is closed already.
		s.AtClose(func() error { _ = listener.Close(); return nil })
	}
	return listener, err
}

func addressOf(listener net.Listener) *net.TCPAddr { return listener.Addr().(*net.TCPAddr) }

func (s *Server) serveOn(listener net.Listener, handler http.Handler, log *slog.Logger) {
	server := &http.Server{
		Handler: handler, ErrorLog: slog.NewLogLogger(withoutVisitorsFaults{log.Handler()}, slog.LevelWarn),
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
		// The API moves this deadline with each write, so that streams stay open.
		WriteTimeout: 2 * time.Minute,
	}
	go func() {
		select {
		case s.failed <- server.Serve(listener):
		default:
		}
	}()
	s.AtClose(func() error {
		ctx, cancel := context.WithTimeout(context.Background(), farewell)
		defer cancel()
		if server.Shutdown(ctx) != nil {
			return server.Close()
		}
		return nil
	})
}

// withoutVisitorsFaults drops net/http's lines on broken handshakes, with which any stranger could fill the log.
type withoutVisitorsFaults struct{ slog.Handler }

func (h withoutVisitorsFaults) Handle(ctx context.Context, record slog.Record) error {
	for _, fault := range []string{"http: TLS handshake error", "http2: server connection error", "http2: server: error reading preface", "http2: received GOAWAY", "timeout waiting for"} {
		if strings.HasPrefix(record.Message, fault) {
			return nil
		}
	}
	return h.Handler.Handle(ctx, record)
}
