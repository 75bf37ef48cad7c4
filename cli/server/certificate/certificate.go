// Package certificate gets a domain's certificate from an ACME authority, and keeps it renewed.
package certificate

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/caddyserver/certmagic"
	"go.uber.org/zap"

	// A container made from scratch has no roots by which to know the authority.
	_ "golang.org/x/crypto/x509roots/fallback"
)

// Config says what to ask for, and of whom.
type Config struct {
	Domain string
	// Directory is the authority's address, and Email may be empty.
	Directory, Email string
	// RootFile has the roots that the directory is trusted by. Empty means the system's.
	RootFile string
	// Folder keeps the account, keys and certificates.
	Folder string
	// HTTP and HTTPS are where the authority's visits arrive.
	HTTP, HTTPS *net.TCPAddr
	// CheckEvery is how often to see whether a renewal is due.
	CheckEvery time.Duration
	Log        *slog.Logger
}

// A Keeper holds one domain's certificate.
type Keeper struct {
	domain string
	cache  *certmagic.Cache
	magic  *certmagic.Config
	issuer *certmagic.ACMEIssuer
}

// NewKeeper asks for nothing until Start. It must be closed.
func NewKeeper(c Config) (*Keeper, error) {
	roots, err := readRoots(c.RootFile)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(c.Folder, 0o700); err != nil {
		return nil, fmt.Errorf("cannot keep certificates: %w", err)
	}
	log := c.Log.With("domain", c.Domain)
	k, failures := &Keeper{domain: c.Domain}, zap.New(failureLog{log})
	k.cache = certmagic.NewCache(certmagic.CacheOptions{
		GetConfigForCert:   func(certmagic.Certificate) (*certmagic.Config, error) { return k.magic, nil },
		RenewCheckInterval: c.CheckEvery, Logger: failures,
	})
	k.magic = certmagic.New(k.cache, certmagic.Config{
		Storage: &certmagic.FileStorage{Path: c.Folder}, DefaultServerName: c.Domain, Logger: failures,
		// The authority is the one host that the server ever calls.
		OCSP: certmagic.OCSPConfig{DisableStapling: true},
		OnEvent: func(_ context.Context, event string, about map[string]any) error {
			if event == "cert_obtained" {
				log.Info("got a certificate", "renewal", about["renewal"])
			}
			return nil
		},
	})
	// certmagic tries to listen for the authority itself, and leaves that to us where it finds the port taken.
	k.issuer = certmagic.NewACMEIssuer(k.magic, certmagic.ACMEIssuer{
		CA: c.Directory, Email: c.Email, Agreed: true, TrustedRoots: roots, Logger: zap.NewNop(),
		ListenHost: c.HTTP.IP.String(), AltHTTPPort: c.HTTP.Port, AltTLSALPNPort: c.HTTPS.Port,
	})
	k.magic.Issuers = []certmagic.Issuer{k.issuer}
	return k, nil
}

func readRoots(file string) (*x509.CertPool, error) {
	if file == "" {
		return nil, nil
	}
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf("cannot read the authority's root: %w", err)
	}
	roots := x509.NewCertPool()
	if !roots.AppendCertsFromPEM(text) {
		return nil, fmt.Errorf("%s has no certificate in PEM form", file)
	}
	return roots, nil
}

// Start loads the kept certificate. It gets or renews one in the background, and logs why if it cannot.
func (k *Keeper) Start(ctx context.Context) error {
	if err := k.magic.ManageAsync(ctx, []string{k.domain}); err != nil {
		return fmt.Errorf("cannot use the certificate in %s: %w", k.magic.Storage, err)
	}
	return nil
}

// TLS serves the newest certificate, and answers the authority on the HTTPS port.
func (k *Keeper) TLS() *tls.Config {
	config := k.magic.TLSConfig()
	config.NextProtos = append([]string{"h2", "http/1.1"}, config.NextProtos...)
	return config
}

// Answering answers the authority on the HTTP port, and hands on every other request.
func (k *Keeper) Answering(next http.Handler) http.Handler {
	return k.issuer.HTTPChallengeHandler(next)
}

// Close ends the renewals.
func (k *Keeper) Close() error {
	k.cache.Stop()
	return nil
}
