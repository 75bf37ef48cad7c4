package server

import (
	"errors"
	"log/slog"
	"net/url"
	"os"

	"cardroom/domain/upkeep"
)

// Flags say how to serve.
type Flags struct {
	Listen         string   `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to serve (${default}). 0.0.0.0:8080 lets your network in."`
	PublicURL      *url.URL `placeholder:"URL" help:"The address for invitations, with any path prefix."`
	Passphrase     string   `help:"What people must know to create tables and decks."`
	TrustedProxies []string `placeholder:"CIDR" help:"The addresses of proxies whose X-Forwarded-For is believed."`
	NoChat         bool     `help:"Switch table chat off."`
	NoLobby        bool     `help:"Switch the lobby off."`
	NoRateLimits   bool     `help:"Lift the limits on rates and on connections from one address."`
	MetricsListen  string   `placeholder:"HOST:PORT" help:"Where to serve Prometheus metrics and profiles. Off by default."`
	LogFormat      string   `enum:"text,json" default:"text" help:"text or json."`

	Retention upkeep.Age `placeholder:"AGE" help:"Drop the moves, chat and records of games that ended longer ago, such as 90d or 2y. Results stay. By default, all is kept."`

	HTTPSFlags `embed:""`
}

// Validate refuses a public address that links cannot be made from.
func (s *Flags) Validate() error {
	if u := s.PublicURL; u != nil && u.String() == "" {
		s.PublicURL = nil
	} else if u != nil && ((u.Scheme != "http" && u.Scheme != "https") || u.Host == "" || u.User != nil || u.RawQuery != "" || u.Fragment != "") {
		return errors.New("--public-url must look like https://example.org or https://example.org/cards")
	}
	return s.check(s.PublicURL)
}

func (s *Flags) logger() *slog.Logger {
	if s.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(os.Stderr, nil))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, nil))
}
