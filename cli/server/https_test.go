package server

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"

	"github.com/stretchr/testify/require"
)

const someDirectory = "https://ca.test/directory"

func TestADomainIsOneNameInTheFormThatCertificatesHave(t *testing.T) {
	for given, want := range map[string]string{"Cards.Example.org.": "cards.example.org", "bücher.example": "xn--bcher-kva.example"} {
		flags := HTTPSFlags{Domain: given, ACMEDirectory: someDirectory}
		require.NoError(t, flags.check(nil))
		require.Equal(t, want, flags.Domain)
	}
	for _, given := range []string{"https://example.org", "example.org:8443", "example.org/cards", "a.org,b.org", "*.example.org", "localhost", "192.0.2.7", "a..org", "."} {
		require.ErrorContains(t, (&HTTPSFlags{Domain: given, ACMEDirectory: someDirectory}).check(nil), "--domain must be", given)
	}
}

func TestAnEmptyDirectoryIsNotTakenForTheDefaultAuthority(t *testing.T) {
	require.ErrorContains(t, (&HTTPSFlags{Domain: "example.org"}).check(nil), "--acme-directory must")
}

func TestInvitationsCannotLeadAwayFromTheCertificate(t *testing.T) {
	for public, fits := range map[string]bool{"https://example.org:8443/cards": true, "http://example.org": false, "https://example.com": false} {
		parsed, err := url.Parse(public)
		require.NoError(t, err)
		flags := Flags{PublicURL: parsed, HTTPSFlags: HTTPSFlags{Domain: "example.org", ACMEDirectory: someDirectory}}
		require.Equal(t, fits, flags.Validate() == nil, public)
	}
}

func TestWithADomainOnlyThisComputerIsServedPlainHTTP(t *testing.T) {
	handler := onlyLocally(http.NotFoundHandler(), redirectTo(&url.URL{Scheme: "https", Host: "example.org"}))
	for from, want := range map[string]string{"127.0.0.1:9": "", "[::1]:9": "", "192.0.2.7:9": "https://example.org/g/a%2Fb?seat=1"} {
		request, response := httptest.NewRequest(http.MethodGet, "http://elsewhere.test/g/a%2Fb?seat=1", nil), httptest.NewRecorder()
		request.RemoteAddr = from
		handler.ServeHTTP(response, request)
		require.Equal(t, want, response.Header().Get("Location"), from)
	}
}
