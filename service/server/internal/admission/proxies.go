package admission

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
)

// trustedProxies are the networks whose X-Forwarded-For is believed.
type trustedProxies []netip.Prefix

func parseTrustedProxies(entries []string) (trustedProxies, error) {
	var proxies trustedProxies
	for _, entry := range entries {
		entry = strings.TrimSpace(entry)
		if network, err := netip.ParsePrefix(entry); err == nil {
			proxies = append(proxies, network)
		} else if addr, err := netip.ParseAddr(entry); err == nil {
			proxies = append(proxies, netip.PrefixFrom(addr.Unmap(), addr.Unmap().BitLen()))
		} else if entry != "" {
			return nil, fmt.Errorf("%q is neither an IP address nor a range such as 10.0.0.0/8", entry)
		}
	}
	return proxies, nil
}

// clientAddr returns the nearest address that is not a trusted proxy. It reads X-Forwarded-For from
// the right, since whatever stands left of a stranger is that stranger's invention.
func (p trustedProxies) clientAddr(from Caller) netip.Addr {
	addr := parseHost(from.RemoteAddr())
	if !p.trusts(addr) {
		return addr
	}
	for _, hop := range slices.Backward(strings.Split(strings.Join(from.Header("X-Forwarded-For"), ","), ",")) {
		forwarded := parseHost(strings.TrimSpace(hop))
		if !forwarded.IsValid() {
			break
		}
		if addr = forwarded; !p.trusts(addr) {
			break
		}
	}
	return addr
}

func (p trustedProxies) trusts(addr netip.Addr) bool {
	return slices.ContainsFunc(p, func(network netip.Prefix) bool { return network.Contains(addr) })
}

// parseHost reads an IP address, with or without a port. Anything else gives the zero address.
func parseHost(text string) netip.Addr {
	withPort, err := netip.ParseAddrPort(text)
	addr := withPort.Addr()
	if err != nil {
		addr, _ = netip.ParseAddr(text)
	}
	return addr.Unmap().WithZone("")
}
