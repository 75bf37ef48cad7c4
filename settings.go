package main

import (
	"cmp"
	"errors"
	"log/slog"
	"net/url"
	"os"
	"time"

	"cardroom/db"
)

// settings are the flags that every command takes.
type settings struct {
	DB       string        `placeholder:"PATH|URL" help:"A SQLite file or a postgres:// URL. By default, a file in your data folder."`
	Deck     string        `placeholder:"PATH" help:"A Top Trumps deck file, or a folder of them. By default, StarCitizenDeck.txt or deck.txt if there is one here."`
	BotDelay time.Duration `default:"1s" help:"How long a bot pauses before an ordinary move."`

	Listen         string   `group:"Serving:" default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to serve (${default}). 0.0.0.0:8080 lets your network in."`
	PublicURL      *url.URL `group:"Serving:" placeholder:"URL" help:"The address for invitations, with any path prefix."`
	Passphrase     string   `group:"Serving:" help:"What people must know to create tables and decks."`
	TrustedProxies []string `group:"Serving:" placeholder:"CIDR" help:"The addresses of proxies whose X-Forwarded-For is believed."`
	NoChat         bool     `group:"Serving:" help:"Switch table chat off."`
	NoLobby        bool     `group:"Serving:" help:"Switch the lobby off."`
	NoRateLimits   bool     `group:"Serving:" help:"Lift the limits on rates and on connections from one address."`
	MetricsListen  string   `group:"Serving:" placeholder:"HOST:PORT" help:"Where to serve Prometheus metrics and profiles. Off by default."`
	LogFormat      string   `group:"Serving:" enum:"text,json" default:"text" help:"text or json."`
}

func (s *settings) Validate() error {
	if u := s.PublicURL; u != nil && u.String() == "" {
		s.PublicURL = nil
	} else if u != nil && ((u.Scheme != "http" && u.Scheme != "https") || u.Host == "" || u.User != nil || u.RawQuery != "" || u.Fragment != "") {
		return errors.New("--public-url must look like https://example.org or https://example.org/cards")
	}
	if s.BotDelay < 0 {
		return errors.New("--bot-delay cannot be negative")
	}
	return nil
}

func (s *settings) database() string { return cmp.Or(s.DB, db.DefaultPath()) }

func (s *settings) logger() *slog.Logger {
	if s.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(os.Stderr, nil))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, nil))
}
