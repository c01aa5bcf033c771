package admission

import (
	"net/netip"
	"testing"

	"github.com/arbiter/arbiter/service/server/internal/need"
)

func TestWhoCountsAsAClient(t *testing.T) {
	proxies := need.Value(parseTrustedProxies([]string{"10.0.0.0/8", " 2001:db8::1 "}))(t)
	for _, test := range []struct {
		name, remote string
		forwarded    []string
		want         string
	}{
		{"a stranger's header is ignored", "192.0.2.1:5", []string{"192.0.2.9"}, "192.0.2.1/32"},
		{"a proxy's header is believed", "10.0.0.1:5", []string{"192.0.2.9"}, "192.0.2.9/32"},
		{"what a client put before its address is ignored", "10.0.0.1:5", []string{"192.0.2.7, 192.0.2.9"}, "192.0.2.9/32"},
		{"a chain of proxies is followed over several headers", "[2001:db8::1]:5", []string{"192.0.2.9:44", "10.0.0.2"}, "192.0.2.9/32"},
		{"nonsense stops at the proxy", "10.0.0.1:5", []string{"192.0.2.9, nonsense"}, "10.0.0.1/32"},
		{"a proxy with no header is the client", "10.0.0.1:5", nil, "10.0.0.1/32"},
		{"an IPv6 client is its whole /64", "[2001:db8:0:7::9]:5", nil, "2001:db8:0:7::/64"},
		{"IPv4 inside IPv6 is IPv4", "[::ffff:192.0.2.1]:5", nil, "192.0.2.1/32"},
	} {
		t.Run(test.name, func(t *testing.T) {
			from := &visitor{test.remote, map[string][]string{"X-Forwarded-For": test.forwarded}}
			if got := networkOf(proxies.clientAddr(from)); got != netip.MustParsePrefix(test.want) {
				t.Errorf("got %v, want %s", got, test.want)
			}
		})
	}
}
