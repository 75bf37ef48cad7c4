package limit_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/graph/limit"
)

func TestForwardedAddressesAreBelievedOnlyAsFarAsTrustedProxiesWroteThem(t *testing.T) {
	proxies, err := limit.ParseProxies([]string{"10.0.0.0/8", "::1"})
	require.NoError(t, err)
	for _, c := range []struct {
		remote    string
		forwarded []string
		want      string
	}{
		{"192.0.2.1:5", []string{"198.51.100.7"}, "192.0.2.1"},
		{"10.0.0.1:5", nil, "10.0.0.1"},
		{"10.0.0.1:5", []string{"198.51.100.7"}, "198.51.100.7"},
		{"[::1]:5", []string{"203.0.113.9, 198.51.100.7:80", "10.2.2.2"}, "198.51.100.7"},
		{"[::ffff:10.0.0.1]:5", []string{"198.51.100.7, unknown"}, "10.0.0.1"},
		{"[2001:db8:1:2:3:4:5:6]:5", nil, "2001:db8:1:2::"},
	} {
		request := &http.Request{RemoteAddr: c.remote, Header: http.Header{"X-Forwarded-For": c.forwarded}}
		require.Equal(t, c.want, proxies.AddressOf(request).String(), c)
	}
	_, err = limit.ParseProxies([]string{"my-proxy"})
	require.ErrorContains(t, err, "neither an address nor a range")
}
