package api

import (
	"net"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAFailureOfTheNetworkIsToldInTheCataloguesWords(t *testing.T) {
	stopped := httptest.NewServer(nil)
	cutting := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	defer cutting.Close()
	selfSigned := httptest.NewTLSServer(nil)
	defer selfSigned.Close()
	stopped.Close()
	for server, want := range map[string]string{
		stopped.URL: "it is not running", cutting.URL: "the connection was cut", selfSigned.URL: "its certificate is not trusted",
	} {
		_, err := AskServer(t.Context(), Client{Server: server})
		require.ErrorContains(t, err, want)
		require.True(t, Passing(err))
	}
	require.ErrorContains(t, Client{}.unreachable(&net.OpError{Op: "dial", Err: &net.DNSError{IsNotFound: true}}), "no computer of that name")
}
