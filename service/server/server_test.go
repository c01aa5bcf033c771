package server

import (
	"net"
	"path/filepath"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/service/server/internal/need"
)

func TestBadSettingStopsTheStart(t *testing.T) {
	busy := need.Value(net.Listen("tcp", "127.0.0.1:0"))(t)
	defer busy.Close()
	missing, junk := filepath.Join(t.TempDir(), "missing"), tempFile(t, "junk")
	certFile, keyFile := newAuthority(t).issueFiles(t, "server")
	for _, test := range []struct {
		name      string
		configure func(*Config)
		mentions  string
	}{
		{"a busy port", func(c *Config) { c.GRPCAddr = busy.Addr().String() }, "--grpc-addr: cannot listen on " + busy.Addr().String()},
		{"an empty address", func(c *Config) { c.HTTPAddr = "" }, "--http-addr"},
		{"a port alone", func(c *Config) { c.MetricsAddr = "9464" }, "HOST:PORT"},
		{"a missing key file", func(c *Config) { c.APIKeysFile = missing }, "--api-keys-file"},
		{"a key file with no key", func(c *Config) { c.APIKeysFile = tempFile(t, "\n# none\n") }, "holds no key"},
		{"a key that no header can carry", func(c *Config) { c.APIKeysFile = tempFile(t, "good\nsecret words\n") }, ":2:"},
		{"a certificate with no key", func(c *Config) { c.TLSCertFile = certFile }, "--tls-key"},
		{"a client authority with no certificate", func(c *Config) { c.TLSClientCAFile = certFile }, "--tls-cert"},
		{"a certificate that is none", func(c *Config) { c.TLSCertFile, c.TLSKeyFile = junk, keyFile }, "--tls-cert"},
		{"a client authority that is none", func(c *Config) { c.TLSCertFile, c.TLSKeyFile, c.TLSClientCAFile = certFile, keyFile, junk }, "--tls-client-ca"},
		{"a proxy that is no address", func(c *Config) { c.TrustedProxies = []string{"proxy.example"} }, "--trusted-proxies"},
		{"an origin with no scheme", func(c *Config) { c.CORSOrigins = []string{"app.example"} }, "--cors-origins"},
		{"a negative rate", func(c *Config) { c.RateLimit = -1 }, "--rate-limit"},
		{"a burst with no rate", func(c *Config) { c.RateBurst = 5 }, "--rate-burst"},
		{"no time for a request", func(c *Config) { c.RequestTimeout = 0 }, "--request-timeout"},
	} {
		t.Run(test.name, func(t *testing.T) {
			config := loopbackConfig()
			test.configure(&config)
			if _, err := Listen(config); err == nil || !strings.Contains(err.Error(), test.mentions) || strings.Contains(err.Error(), "secret") {
				t.Errorf("got %v, want an error that mentions %q and no key", err, test.mentions)
			}
		})
	}
}
