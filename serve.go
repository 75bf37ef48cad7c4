package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"time"

	"cardroom/db"
	"cardroom/domain/bots"
	"cardroom/domain/deck/shelf"
	"cardroom/domain/guest"
	"cardroom/domain/table"
	"cardroom/graph"
	"cardroom/graph/limit"
	"cardroom/graph/model"
	"cardroom/graph/transport"
)

// farewell is how long requests in hand get to finish when the server stops.
const farewell = 5 * time.Second

func (p *parts) serveUntilStopped() error {
	if _, err := p.serve(); err != nil {
		return err
	}
	select {
	case err := <-p.failed:
		return err
	case <-p.ctx.Done():
		p.logger().Info("stopping")
		return nil
	}
}

// serve starts the server, and returns its address for this computer.
func (p *parts) serve() (string, error) {
	proxies, err := limit.ParseProxies(p.TrustedProxies)
	if err != nil {
		return "", err
	}
	decks, err := p.decks()
	if err != nil {
		return "", err
	}
	store, err := p.store()
	if err != nil {
		return "", err
	}
	listener, err := listen(p.Listen, "--listen")
	if err != nil {
		return "", err
	}
	at := addressesOf(listener.Addr().(*net.TCPAddr), p.PublicURL)
	log := p.logger()
	resolver := p.resolver(store, decks, at, log)
	metrics := newMetrics(resolver.Hall, resolver.Limits)
	p.failed = make(chan error, 2)
	if p.MetricsListen != "" {
		private, err := listen(p.MetricsListen, "--metrics-listen")
		if err != nil {
			return "", errors.Join(err, listener.Close())
		}
		p.serveOn(private, metrics.handler(), log)
		log.Info("serving metrics", "url", fmt.Sprintf("http://%s/metrics", private.Addr()))
	}

	api := transport.NewServer(graph.NewExecutor(resolver, log, metrics), resolver.Limits, proxies, transport.DefaultTiming)
	p.serveOn(listener, site(api, store, at.prefix, log), log)
	p.atClose(func() error { api.Close(); return nil })
	go tendMemory(p.ctx, resolver.Limits.Connected)
	greet(at, store.Location(), decks[0].Deck.Name)
	return at.local, nil
}

func (p *parts) resolver(store *db.Store, decks []shelf.Item, at addresses, log *slog.Logger) *graph.Resolver {
	// Half of the cores are always free for people's moves.
	pool := bots.NewPool(runtime.GOMAXPROCS(0) / 2)
	hall := table.NewHall(table.Config{
		Store: store, Feed: store.Feed(), Engines: engines, Bots: pool, BotDelay: p.BotDelay,
		NoChat: p.NoChat, NoLobby: p.NoLobby, Unlimited: p.NoRateLimits, Now: time.Now, Log: log,
	})
	go hall.Run()
	p.atClose(func() error { hall.Close(); return nil })
	return &graph.Resolver{
		Engines: engines, Hall: hall, Guests: guest.NewRegistry(store), Ledger: store, Shelf: shelf.New(store, decks),
		Bots: pool, Limits: limit.New(p.NoRateLimits), Passphrase: p.Passphrase, Now: time.Now,
		About: model.Server{
			PublicURL: at.public, NetworkURL: at.network, NeedsPassphrase: p.Passphrase != "", Chat: !p.NoChat, Lobby: !p.NoLobby,
		},
	}
}

func listen(address, flag string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s (%w): choose another HOST:PORT with %s", address, failure.Err, flag)
	}
	return listener, err
}

func (p *parts) serveOn(listener net.Listener, handler http.Handler, log *slog.Logger) {
	server := &http.Server{
		Handler: handler, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
		// The API moves this deadline with each write, so that streams stay open.
		WriteTimeout: 2 * time.Minute,
	}
	go func() { p.failed <- server.Serve(listener) }()
	p.atClose(func() error {
		ctx, cancel := context.WithTimeout(context.Background(), farewell)
		defer cancel()
		if server.Shutdown(ctx) != nil {
			return server.Close()
		}
		return nil
	})
}
