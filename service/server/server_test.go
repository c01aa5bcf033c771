package server

import (
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/health/grpc_health_v1"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

func TestBadSettingStopsTheStart(t *testing.T) {
	busy := need(net.Listen("tcp", "127.0.0.1:0"))(t)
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

func (h *harness) stopInBackground() <-chan error {
	stopped := make(chan error, 1)
	go func() { stopped <- h.stop() }()
	eventually(h.t, "readiness to go off", func() bool { return h.admin("/readyz").code == http.StatusServiceUnavailable })
	return stopped
}

func TestServerIsNotReadyButAnswersDuringTheShutdownDelay(t *testing.T) {
	t.Parallel()
	h := startServer(t, func(c *Config) { c.ShutdownDelay = 3 * time.Second })
	watch := need(grpc_health_v1.NewHealthClient(h.conn).Watch(t.Context(), new(grpc_health_v1.HealthCheckRequest)))(t)
	need(watch.Recv())(t)
	stopped := h.stopInBackground()

	if got := need(watch.Recv())(t).GetStatus(); got != grpc_health_v1.HealthCheckResponse_NOT_SERVING {
		t.Errorf("gRPC health is %v", got)
	}
	if ready, alive := h.send("GET /readyz", "").code, h.send("GET /healthz", "").code; ready != http.StatusServiceUnavailable || alive != http.StatusOK {
		t.Errorf("/readyz is %d and /healthz %d", ready, alive)
	}
	for _, door := range statusDoors {
		if _, err := door.knock(h); err != nil {
			t.Errorf("%s: %v", door.name, err)
		}
	}
	if err := <-stopped; err != nil || strings.Contains(h.log.String(), "cut off") {
		t.Errorf("a watcher of health held up the shutdown: %v\n%s", err, h.log)
	}
}

func TestRunningCallsFinishAfterTheListenersClose(t *testing.T) {
	gate := newTurnstile()
	h := startStandIn(t, standIn{status: gate.pass}, nil)
	held := []<-chan error{gate.hold(h, statusDoors[0]), gate.hold(h, statusDoors[1])}
	stopped := h.stopInBackground()
	time.Sleep(brief)
	close(gate.open)
	for _, done := range append(held, stopped) {
		if err := <-done; err != nil {
			t.Error(err)
		}
	}
}

func TestIdleStreamsAndHandshakesAreCutWhenTheGraceIsOver(t *testing.T) {
	t.Parallel()
	h := startServer(t, func(c *Config) { c.ShutdownGrace, c.StallTimeout, c.HeaderTimeout = brief, time.Hour, time.Hour })
	h.dial(h.GRPCAddr())
	stream := need(h.rules.CheckPgn(t.Context()))(t)
	h.beginUpload("/v1/games:checkPgn", "1. e4")
	h.waitForMetric(`arbiter_calls_in_flight{method="CheckPgn",transport="grpc"} 1`)
	h.waitForMetric(`arbiter_calls_in_flight{method="CheckPgn",transport="http"} 1`)
	if err := h.stop(); err != nil || !strings.Contains(h.log.String(), "cut off") {
		t.Errorf("Serve returned %v and logged:\n%s", err, h.log)
	}
	if err := stream.RecvMsg(new(arbiterv1.CheckPgnResponse)); err == nil {
		t.Error("the stream got a reply")
	}
}
