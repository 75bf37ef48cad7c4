// Package server puts the hall, the API and the web app together, and serves them.
package server

import (
	"context"
	"fmt"
	"log/slog"
	"runtime"
	"time"

	"cardroom/db"
	"cardroom/domain/bots"
	"cardroom/domain/deck/shelf"
	"cardroom/domain/dossier"
	"cardroom/domain/erasure"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/picture"
	"cardroom/domain/report"
	"cardroom/domain/room"
	"cardroom/domain/table"
	"cardroom/domain/upkeep"
	"cardroom/graph"
	"cardroom/graph/limit"
	"cardroom/graph/model"
	"cardroom/graph/transport"
	"cardroom/webui"
)

// A Server is started once.
type Server struct {
	Flags
	Engines  game.Engines
	Store    *db.Store
	Decks    []shelf.Item
	BotDelay time.Duration
	// AtClose is given what must be stopped, last first, even if Start fails.
	AtClose func(func() error)

	// URL is its address for this computer, once it has started.
	URL string

	// failed reports a listener that stopped by itself.
	failed chan error
}

// Wait returns when the context ends, or serving fails.
func (s *Server) Wait(ctx context.Context) error {
	select {
	case err := <-s.failed:
		return err
	case <-ctx.Done():
		s.logger().Info("stopping")
		return nil
	}
}

// Start listens, and says where.
func (s *Server) Start(ctx context.Context) error {
	proxies, err := limit.ParseProxies(s.TrustedProxies)
	if err != nil {
		return err
	}
	listener, err := s.listen(s.Listen, "--listen")
	if err != nil {
		return err
	}
	domain, err := s.listenForDomain()
	if err != nil {
		return err
	}
	at := addressesOf(addressOf(listener), s.PublicURL)
	log := s.logger()
	resolver := s.resolver(at, log)
	metrics := newMetrics(resolver.Hall, resolver.Limits)
	s.failed = make(chan error, 1)
	if s.MetricsListen != "" {
		private, err := s.listen(s.MetricsListen, "--metrics-listen")
		if err != nil {
			return err
		}
		s.serveOn(private, metrics.handler(), log)
		log.Info("serving metrics", "url", fmt.Sprintf("http://%s/metrics", private.Addr()))
	}

	api := transport.NewServer(graph.NewExecutor(resolver, log, metrics), resolver.Limits, proxies, transport.DefaultTiming)
	app := webui.Handler(webui.Site{Ask: api.Ask, PublicURL: at.public})
	handler := site(api, resolver.ServePictures(proxies), api.ServeFile(resolver.PlayerFile(log)), app, s.Store, at.prefix, log)
	handler = noticingProxies(handler, proxies, log)
	if domain != nil {
		if handler, err = s.serveDomain(ctx, domain, handler, log); err != nil {
			return err
		}
	}
	s.serveOn(listener, handler, log)
	s.AtClose(func() error { api.Close(); return nil })
	go tendMemory(ctx, resolver.Limits.Connected)
	s.greet(at)
	s.URL = at.local
	return nil
}

func (s *Server) resolver(at addresses, log *slog.Logger) *graph.Resolver {
	// Half of the cores are always free for people's moves.
	pool := bots.NewPool(runtime.GOMAXPROCS(0) / 2)
	register := room.NewRegister(s.Store)
	hall := table.NewHall(table.Config{
		Store: s.Store, Feed: s.Store.Feed(), Doorman: register, Engines: s.Engines, Bots: pool, BotDelay: s.BotDelay,
		NoChat: s.NoChat, NoLobby: s.NoLobby, Unlimited: s.NoRateLimits, Now: time.Now, Log: log,
	})
	go hall.Run()
	s.AtClose(func() error { hall.Close(); return nil })
	guests := guest.NewRegistry(s.Store)
	life, stop := context.WithCancel(context.Background())
	go guests.Run(life, log)
	house := room.NewHouse(register, hall, time.Now)
	go house.Run(life, log)
	eraser := erasure.New(s.Store, hall, s.Decks, time.Now)
	go eraser.Run(life, log)
	go upkeep.Keeper{Store: s.Store, House: s.Decks, Retention: s.Retention, Log: log}.Run(life)
	s.AtClose(func() error { stop(); return nil })
	decks := shelf.New(s.Store, s.Decks)
	return &graph.Resolver{
		Engines: s.Engines, Hall: hall, House: house, Guests: guests, Ledger: s.Store, Shelf: decks,
		Reports: report.Box{Store: s.Store, Engines: s.Engines, Hall: hall, Rooms: register, Shelf: decks, Now: time.Now},
		Album:   picture.NewAlbum(s.Store, shelf.BuiltInPictures()...),
		Eraser:  eraser, Dossiers: dossier.Compiler{Store: s.Store, Hall: hall, Engines: s.Engines},
		Bots: pool, Limits: limit.New(s.NoRateLimits), Passphrase: s.Passphrase, Now: time.Now,
		About: model.Server{
			PublicURL: at.public, NetworkURL: at.network, NeedsPassphrase: s.Passphrase != "", Chat: !s.NoChat, Lobby: !s.NoLobby,
			RetentionDays: s.Retention.Days(),
		},
	}
}
