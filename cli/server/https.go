package server

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"golang.org/x/net/idna"

	"cardroom/cli/server/certificate"
	"cardroom/db"
)

// HTTPSFlags say how to serve a domain.
type HTTPSFlags struct {
	Domain        string `placeholder:"NAME" help:"Serve HTTPS at this name, with a certificate that is got and renewed for you. This accepts the authority's terms."`
	HTTPSListen   string `name:"https-listen" default:":443" placeholder:"HOST:PORT" help:"With --domain, where to serve HTTPS (${default})."`
	HTTPListen    string `name:"http-listen" default:":80" placeholder:"HOST:PORT" help:"With --domain, where to redirect HTTP (${default})."`
	ACMEDirectory string `name:"acme-directory" default:"https://acme-v02.api.letsencrypt.org/directory" placeholder:"URL" help:"The certificate authority's directory. By default, Let's Encrypt's."`
	ACMEEmail     string `name:"acme-email" placeholder:"ADDRESS" help:"A contact for an authority that wants one."`
	ACMERoot      string `name:"acme-root" placeholder:"FILE" help:"The root certificate of a private authority's directory."`
}

// A last label that begins with a letter rules out an IP address.
var domainShape = regexp.MustCompile(`^([a-z0-9-]{1,63}\.)+[a-z][a-z0-9-]{0,62}$`)

// check puts the domain in the form that certificates have.
func (f *HTTPSFlags) check(public *url.URL) error {
	if f.Domain == "" {
		return nil
	}
	domain, err := idna.Lookup.ToASCII(strings.TrimSuffix(f.Domain, "."))
	if err != nil || !domainShape.MatchString(domain) {
		return errors.New("--domain must be one name like cards.example.org, with no https://, port or path")
	}
	f.Domain = domain
	if directory, err := url.Parse(f.ACMEDirectory); err != nil || directory.Scheme != "https" || directory.Host == "" {
		return errors.New("--acme-directory must look like https://ca.example.org/directory")
	}
	if public != nil {
		if host, _ := idna.Lookup.ToASCII(public.Hostname()); public.Scheme != "https" || host != domain {
			return fmt.Errorf("with --domain, leave --public-url out or begin it with https://%s", domain)
		}
	}
	return nil
}

// domainPorts are the two that a domain is served on.
type domainPorts struct{ plain, secure net.Listener }

// listenForDomain returns nil if there is no domain. Otherwise it settles the public address too.
func (s *Server) listenForDomain() (ports *domainPorts, err error) {
	if s.Domain == "" {
		return nil, nil
	}
	ports = &domainPorts{}
	if ports.secure, err = s.listen(s.HTTPSListen, "--https-listen"); err != nil {
		return nil, err
	}
	if ports.plain, err = s.listen(s.HTTPListen, "--http-listen"); err != nil {
		return nil, err
	}
	if s.PublicURL == nil {
		host := fmt.Sprintf("%s:%d", s.Domain, addressOf(ports.secure).Port)
		s.PublicURL = &url.URL{Scheme: "https", Host: strings.TrimSuffix(host, ":443")}
	}
	return ports, nil
}

// serveDomain serves the site over HTTPS, and returns what is left for --listen to serve.
func (s *Server) serveDomain(ctx context.Context, ports *domainPorts, site http.Handler, log *slog.Logger) (http.Handler, error) {
	keeper, err := certificate.NewKeeper(certificate.Config{
		Domain: s.Domain, Directory: s.ACMEDirectory, Email: s.ACMEEmail, RootFile: s.ACMERoot, Folder: s.certificateFolder(),
		HTTP: addressOf(ports.plain), HTTPS: addressOf(ports.secure), CheckEvery: 10 * time.Minute, Log: log,
	})
	if err != nil {
		return nil, err
	}
	s.AtClose(keeper.Close)
	if err := keeper.Start(ctx); err != nil {
		return nil, err
	}
	redirect := redirectTo(s.PublicURL)
	s.serveOn(ports.plain, keeper.Answering(redirect), log)
	s.serveOn(tls.NewListener(ports.secure, keeper.TLS()), strictlySecure(site), log)
	log.Info("serving HTTPS", "https", ports.secure.Addr().String(), "http", ports.plain.Addr().String(), "certificates", s.certificateFolder())
	return onlyLocally(site, redirect), nil
}

// certificateFolder is beside a SQLite file, or else where the default one would be.
func (s *Server) certificateFolder() string {
	file := s.Store.Location()
	if db.IsPostgres(file) {
		file = db.DefaultPath()
	}
	return filepath.Join(filepath.Dir(file), "certificates")
}

// redirectTo keeps a request's method, path and query, and never takes the host from it.
func redirectTo(public *url.URL) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		to := url.URL{Scheme: public.Scheme, Host: public.Host, Path: r.URL.Path, RawPath: r.URL.RawPath, RawQuery: r.URL.RawQuery}
		http.Redirect(w, r, to.String(), http.StatusTemporaryRedirect)
	})
}

// strictlySecure tells browsers to skip plain HTTP for 180 days, since an address that they send there may be an invitation.
func strictlySecure(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Strict-Transport-Security", "max-age=15552000")
		next.ServeHTTP(w, r)
	})
}

// onlyLocally keeps a --listen that is open to the network from being a way round HTTPS.
func onlyLocally(local, others http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if from, _ := netip.ParseAddrPort(r.RemoteAddr); from.Addr().IsLoopback() {
			local.ServeHTTP(w, r)
		} else {
			others.ServeHTTP(w, r)
		}
	})
}
