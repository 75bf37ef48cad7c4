package server

import (
	"net"
	"net/netip"
	"net/url"
	"os"
	"strings"

	"cardroom/cli/screen"
	"cardroom/domain/game"
)

// addresses are the ways to reach a server. public and network are nil where there is none.
type addresses struct {
	local           string
	public, network *string
	// prefix is the path of the public address.
	prefix string
	port   int
}

func addressesOf(listening *net.TCPAddr, public *url.URL) addresses {
	urlOf := func(ip netip.Addr) string { return "http://" + netip.AddrPortFrom(ip, uint16(listening.Port)).String() }
	ip := listening.AddrPort().Addr().Unmap()
	at := addresses{local: urlOf(ip), port: listening.Port}
	if ip.IsUnspecified() {
		at.local, ip = urlOf(netip.MustParseAddr("127.0.0.1")), ownAddress()
	}
	if ip.IsValid() && !ip.IsLoopback() {
		at.network = new(urlOf(ip))
	}
	if public != nil {
		at.public, at.prefix = new(strings.TrimRight(public.String(), "/")), strings.TrimRight(public.Path, "/")
	}
	return at
}

// ownAddress is the address at which neighbours most likely reach this machine.
func ownAddress() (best netip.Addr) {
	interfaces, _ := net.Interfaces()
	bestRank := 0
	for _, link := range interfaces {
		addresses, _ := link.Addrs()
		for _, address := range addresses {
			prefix, _ := netip.ParsePrefix(address.String())
			if rank := rankAddress(link, prefix.Addr()); rank > bestRank {
				best, bestRank = prefix.Addr(), rank
			}
		}
	}
	return best
}

// virtualLinks begin the names of interfaces that lead only to containers, virtual machines or a VPN.
var virtualLinks = []string{"docker", "br-", "bridge", "veth", "vEthernet", "virbr", "vmnet", "VMware", "vbox", "VirtualBox", "lxc", "lxd", "cni", "podman", "tun", "utun", "wg", "tailscale"}

// rankAddress is 0 for an address that nobody else can use, and higher for a likelier one.
func rankAddress(link net.Interface, ip netip.Addr) int {
	if link.Flags&net.FlagRunning == 0 || !ip.IsGlobalUnicast() {
		return 0
	}
	for _, virtual := range virtualLinks {
		if strings.HasPrefix(link.Name, virtual) {
			return 1
		}
	}
	if ip.Is4() {
		return 3
	}
	return 2
}

// greet is in English but for a player who hosts.
func (s *Server) greet(at addresses) {
	out := screen.New(nil, os.Stdout)
	out.Tell("terminal.serving.at", "link", at.local)
	switch {
	case at.public != nil:
		out.Tell("terminal.serving.public", "link", *at.public)
	case at.network != nil:
		out.Tell("terminal.serving.network", "link", *at.network)
	default:
		out.Tell("terminal.serving.loopback", "port", at.port)
	}
	out.Tell("terminal.serving.store", "place", game.Printable(s.Store.Location()))
	for _, engine := range s.Engines {
		if engine.NeedsDeck {
			out.Tell("terminal.serving.deck", "game", engine.Kind.Title(), "deck", s.Decks[0].Deck.Title())
		}
	}
}
