package server

import (
	"net"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestInvitationsNeverCarryALoopbackOrAWildcardAddress(t *testing.T) {
	of := func(listening string) addresses {
		return addressesOf(net.TCPAddrFromAddrPort(netip.MustParseAddrPort(listening)), nil)
	}
	require.Nil(t, of("127.0.0.1:80").network)
	require.Nil(t, of("[::1]:80").network)
	require.Equal(t, "http://192.0.2.7:80", *of("192.0.2.7:80").network)

	everywhere := of("[::]:80")
	require.Equal(t, "http://127.0.0.1:80", everywhere.local)
	if own := ownAddress(); own.IsValid() {
		require.Equal(t, "http://"+netip.AddrPortFrom(own, 80).String(), *everywhere.network)
	} else {
		require.Nil(t, everywhere.network)
	}
}

func TestTheAddressOnTheRealNetworkIsPreferred(t *testing.T) {
	rank := func(name string, flags net.Flags, address string) int {
		return rankAddress(net.Interface{Name: name, Flags: flags}, netip.MustParseAddr(address))
	}
	require.IsDecreasing(t, []int{
		rank("wlan0", net.FlagRunning, "192.168.1.5"),
		rank("wlan0", net.FlagRunning, "2001:db8::5"),
		rank("docker0", net.FlagRunning, "172.17.0.1"),
		0,
	})
	require.Zero(t, rank("eth0", 0, "192.168.1.6")+rank("eth0", net.FlagRunning, "169.254.1.1")+rank("lo", net.FlagRunning, "127.0.0.1"))
}
