// Package acmetest runs Pebble, Let's Encrypt's test authority, on loopback.
package acmetest

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"
	"github.com/stretchr/testify/require"
)

// Domain is the one name that the authority can look up. It leads to 127.0.0.1.
const Domain = "cards.test"

var quiet = log.New(io.Discard, "", 0)

// An Authority issues certificates once it is told where to Visit.
type Authority struct {
	// Directory is its address, and RootFile has the root that this is trusted by.
	Directory, RootFile string

	t       *testing.T
	store   *db.MemoryStore
	signer  *ca.CAImpl
	handler http.Handler
	open    chan struct{}
}

// New starts one whose certificates last for some time.
func New(t *testing.T, life time.Duration) *Authority {
	t.Setenv("PEBBLE_VA_NOSLEEP", "1")
	t.Setenv("PEBBLE_WFE_NONCEREJECT", "0")
	// So that a renewal is checked by a visit too.
	t.Setenv("PEBBLE_AUTHZREUSE", "0")
	a := &Authority{t: t, store: db.NewMemoryStore(), open: make(chan struct{}), RootFile: filepath.Join(t.TempDir(), "root.pem")}
	a.signer = ca.New(quiet, a.store, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {ValidityPeriod: uint64(life.Seconds())}})
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-a.open:
			a.handler.ServeHTTP(w, r)
		case <-t.Context().Done():
		}
	}))
	server.Config.ErrorLog = quiet
	server.StartTLS()
	t.Cleanup(server.Close)
	a.Directory = server.URL + wfe.DirectoryPath
	require.NoError(t, os.WriteFile(a.RootFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600))
	return a
}

// Visit names the ports that stand for 80 and 443. Requests wait for it, so a server may choose its own.
func (a *Authority) Visit(httpPort, httpsPort int) {
	front := wfe.New(quiet, a.store, va.New(quiet, httpPort, httpsPort, true, a.serveNames(), a.store), a.signer, []string{"pebble.test"}, true, false, 0, 0)
	a.handler = front.Handler()
	close(a.open)
}

func (a *Authority) serveNames() string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(a.t, err)
	a.t.Cleanup(func() { listener.Close() })
	go func() {
		_ = dns.ActivateAndServe(listener, nil, dns.HandlerFunc(func(w dns.ResponseWriter, query *dns.Msg) {
			reply := new(dns.Msg).SetReply(query)
			if asked := query.Question[0]; asked.Name == Domain+"." && asked.Qtype == dns.TypeA {
				reply.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: asked.Name, Rrtype: dns.TypeA, Class: dns.ClassINET}, A: net.IPv4(127, 0, 0, 1)}}
			}
			_ = w.WriteMsg(reply)
		}))
	}()
	return listener.Addr().String()
}

// Browser trusts what the authority issues.
func (a *Authority) Browser() *http.Client {
	roots := x509.NewCertPool()
	roots.AddCert(a.signer.GetRootCert(0).Cert)
	return Trusting(roots)
}

// Trusting is a client that finds every name on loopback, keeps no connection and follows no redirect.
func Trusting(roots *x509.CertPool) *http.Client {
	return &http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			TLSClientConfig: &tls.Config{RootCAs: roots}, ForceAttemptHTTP2: true, DisableKeepAlives: true,
			DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
				_, port, _ := net.SplitHostPort(address)
				return new(net.Dialer).DialContext(ctx, network, "127.0.0.1:"+port)
			},
		},
	}
}

// Shown is the certificate that a client is shown at an address, or nil while there is none that it trusts.
func Shown(client *http.Client, url string) *x509.Certificate {
	response, err := client.Head(url)
	if err != nil {
		return nil
	}
	defer response.Body.Close()
	return response.TLS.PeerCertificates[0]
}
