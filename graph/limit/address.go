package limit

import (
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// Proxies are the addresses whose X-Forwarded-For is believed.
type Proxies []netip.Prefix

// ParseProxies reads addresses and CIDR ranges.
func ParseProxies(ranges []string) (Proxies, error) {
	proxies := make(Proxies, len(ranges))
	for i, text := range ranges {
		text = strings.TrimSpace(text)
		if address, err := netip.ParseAddr(text); err == nil {
			proxies[i] = netip.PrefixFrom(address, address.BitLen())
		} else if proxies[i], err = netip.ParsePrefix(text); err != nil {
			return nil, fmt.Errorf("the trusted proxy %q is neither an address nor a range such as 10.0.0.0/8", text)
		}
	}
	return proxies, nil
}

func (p Proxies) trust(address netip.Addr) bool {
	return slices.ContainsFunc(p, func(prefix netip.Prefix) bool { return prefix.Contains(address) })
}

// AddressOf returns the address that a request's limits are counted by. It reads
// X-Forwarded-For from the right, and only as far as trusted proxies wrote it.
func (p Proxies) AddressOf(r *http.Request) netip.Addr {
	address := parseHop(r.RemoteAddr)
	if p.trust(address) {
		for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
			forwarded := parseHop(strings.TrimSpace(hop))
			if !p.trust(address) || !forwarded.IsValid() {
				break
			}
			address = forwarded
		}
	}
	if address.Is6() {
		// One household has a whole /64.
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}

// Stranger returns the address of a proxy that says it forwarded a request, and is not trusted.
func (p Proxies) Stranger(r *http.Request) (proxy netip.Addr, found bool) {
	if r.Header["X-Forwarded-For"] == nil && r.Header["Forwarded"] == nil && r.Header["X-Real-Ip"] == nil {
		return proxy, false
	}
	proxy = parseHop(r.RemoteAddr)
	return proxy, !p.trust(proxy)
}

// parseHop reads an address with or without a port.
func parseHop(hop string) netip.Addr {
	if withPort, err := netip.ParseAddrPort(hop); err == nil {
		return withPort.Addr().Unmap().WithZone("")
	}
	address, _ := netip.ParseAddr(hop)
	return address.Unmap().WithZone("")
}
